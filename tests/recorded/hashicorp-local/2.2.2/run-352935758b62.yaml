asked:
  terraform: 0.13.7
  configurations:
    step1: |
      resource "local_file" "marker" {
          filename = "/srv/app/.provisioned"
      }










      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid combination of arguments, detail: '"content_base64": one of `content,content_base64,sensitive_content,source` must be specified', line: 1}
    - {summary: Invalid combination of arguments, detail: '"source": one of `content,content_base64,sensitive_content,source` must be specified', line: 1}
    - {summary: Invalid combination of arguments, detail: '"content": one of `content,content_base64,sensitive_content,source` must be specified', line: 1}
    - {summary: Invalid combination of arguments, detail: '"sensitive_content": one of `content,content_base64,sensitive_content,source` must be specified', line: 1}
    log: "  on main.tf line 1: \n\"content\": one of `content,content_base64,sensitive_content,source` must be specified\n\nError: Invalid combination of arguments\n  on main.tf line 1: \n\"sensitive_content\": one of `content,content_base64,sensitive_content,source` must be specified"
