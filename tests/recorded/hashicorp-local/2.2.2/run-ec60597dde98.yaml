asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        count = 1 # assumed: one instance
        content = "example1" # assumed: the reporter's value failed
        source = var.it.path
      }

      variable "create" {
        default = false
      }

      variable "it" {
        type = object({ name = string, path = optional(string, "p") })
        default = { name = "a" }
      }

      # assumed: module.m left out: its source is not in the report

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 4, code: 'content = "example1" # assumed: the reporter''s value failed'}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "f" {'}
    - {summary: Invalid combination of arguments, detail: '"source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.', resource: local_file, line: 5, code: source = var.it.path}
    log: |-
      "content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.

      Error: Invalid combination of arguments
        with local_file.f[0],
        on main.tf line 5: source = var.it.path
      "source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,source` were specified.
