asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }

      resource "local_file" "a" {
        filename = "a.txt"
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "a" {'}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "a" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "a" {'}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "a" {'}
    log: |-
      "content_base64": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.a,
        on main.tf line 7: resource "local_file" "a" {
      "source": one of `content,content_base64,sensitive_content,source` must be specified
