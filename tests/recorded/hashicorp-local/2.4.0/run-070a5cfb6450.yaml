asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
        source = "b"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - action: validate
    fixtures:
    - path: b
      value: |
        example
  - {action: plan}
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 4, code: source = "b"}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 3, code: content = "a"}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    log: |-
      2 attributes specified when one (and only one) of [content,sensitive_content,source] is required

      Error: Invalid Attribute Combination
        with local_file.f,
        on main.tf line 1: resource "local_file" "f" {
      2 attributes specified when one (and only one) of [content,content_base64,source] is required
