asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }

      resource "local_file" "it" {
        filename = "a.txt"
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [id]
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "it" {'}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', resource: local_file, line: 7, code: 'resource "local_file" "it" {'}
    log: |-
      "content_base64": one of `content,content_base64,sensitive_content,source` must be specified

      Error: Invalid combination of arguments
        with local_file.it,
        on main.tf line 7: resource "local_file" "it" {
      "source": one of `content,content_base64,sensitive_content,source` must be specified
