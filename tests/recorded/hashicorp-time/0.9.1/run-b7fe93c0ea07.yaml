asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "it" {
        rotation_rfc3339 = file("none")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid function argument, detail: 'Invalid value for "path" parameter: no file exists at "none"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.', resource: time_rotating, line: 2, code: rotation_rfc3339 = file("none")}
    log: |-
      Terraform 1.15.5
      Error: Invalid function argument
        on main.tf line 2: rotation_rfc3339 = file("none")
      Invalid value for "path" parameter: no file exists at "none"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.
