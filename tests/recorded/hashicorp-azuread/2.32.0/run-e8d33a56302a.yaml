asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        mail_nickname = "<redacted>"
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
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 2, code: mail_nickname = "<redacted>"}
    log: |-
      Terraform 1.15.5
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 2: mail_nickname = "<redacted>"
