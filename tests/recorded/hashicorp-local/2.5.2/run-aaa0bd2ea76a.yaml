asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        # assumed: content is not there in this step
        sensitive_content = base64encode("example1") # assumed: required
        source = base64encode("example2") # assumed: required
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [sensitive_content,content_base64,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,sensitive_content,content_base64] is required', resource: local_file, line: 5, code: 'source = base64encode("example2") # assumed: required'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,sensitive_content,source] is required', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,content_base64,source] is required', resource: local_file, line: 4, code: 'sensitive_content = base64encode("example1") # assumed: required'}
    log: |-
      2 attributes specified when one (and only one) of [content,content_base64,source] is required

      Warning: Attribute Deprecated
        with local_file.a,
        on main.tf line 4: sensitive_content = base64encode("example1") # assumed: required
      Use the `local_sensitive_file` resource instead
