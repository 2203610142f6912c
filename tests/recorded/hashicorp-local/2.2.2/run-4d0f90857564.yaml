asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        count = var.create ? 1 : 0
        content = file("absent")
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid function argument, detail: 'Invalid value for "path" parameter: no file exists at "absent"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.', resource: local_file, line: 4, code: content = file("absent")}
    log: |-
      Error: Invalid function argument
        on main.tf line 4: content = file("absent")
      Invalid value for "path" parameter: no file exists at "absent"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.
