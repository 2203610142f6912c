asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
        file_permission = var.mode
      }

      provider "local" {
      }

      variable "mode" {
        default = "example1" # assumed: placeholder for var.mode
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'bad mode permission: string length should be 3 or 4 digits: example1', resource: local_file, line: 4, code: file_permission = var.mode}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: bad mode permission: string length should be 3 or 4 digits: example1
        with local_file.f,
        on main.tf line 4: file_permission = var.mode
