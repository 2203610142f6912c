asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        mail_nickname = file("absent")
        mail_enabled = true
        display_name = "example1" # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid function argument, detail: 'Invalid value for "path" parameter: no file exists at "absent"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.', resource: azuread_group, line: 2, code: mail_nickname = file("absent")}
    log: |-
      Terraform 1.15.5
      Error: Invalid function argument
        on main.tf line 2: mail_nickname = file("absent")
      Invalid value for "path" parameter: no file exists at "absent"; this function works only with files that are distributed as part of the configuration source code, so if this file will be created by a resource in this configuration you must instead obtain this result from an attribute of that resource.
