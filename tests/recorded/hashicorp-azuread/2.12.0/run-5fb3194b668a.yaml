asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        mail_enabled = true
        mail_nickname = "a.b"
        hide_from_address_lists = true
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.12.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "hide_from_address_lists" is not expected here., resource: azuread_group, line: 5, code: hide_from_address_lists = true}
    log: |-
      Error: Unsupported argument
        on main.tf line 5: hide_from_address_lists = true
      An argument named "hide_from_address_lists" is not expected here.
run 2: *id001
