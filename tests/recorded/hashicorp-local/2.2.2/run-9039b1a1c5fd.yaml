asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "<script>alert(1)</script><b hx-get=/x>" # <script>alert(1)</script><b hx-get=/x>
        # assumed: content is not there in this step
        # assumed: content_base64 in local_file.a left out: it blocked the run # assumed: required
        content_base64 = "example4" # assumed: required
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "<script>alert(1)</script><b hx-get=/x>" # <script>alert(1)</script><b hx-get=/x>
        content = var.x
        # assumed: content_base64 in local_file.a left out: it blocked the run # assumed: required
        content_base64 = "example4" # assumed: required
      }

      provider "local" {
      }

      variable "x" {
        default = "example1" # assumed: placeholder for var.x
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.', resource: local_file, line: 3, code: content = var.x}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    - {summary: Invalid combination of arguments, detail: '"content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.', resource: local_file, line: 5, code: 'content_base64 = "example4" # assumed: required'}
    - {summary: Invalid combination of arguments, detail: '"source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.', resource: local_file, line: 1, code: 'resource "local_file" "a" {'}
    planned: [local_file]
    log: |-
      "content_base64": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.

      Error: Invalid combination of arguments
        with local_file.a,
        on main.tf line 1: resource "local_file" "a" {
      "source": only one of `content,content_base64,sensitive_content,source` can be specified, but `content,content_base64` were specified.
