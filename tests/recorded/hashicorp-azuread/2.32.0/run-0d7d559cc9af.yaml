asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        mail_nickname = "a.b"
        mail_enabled = true
        display_name = "alt41" # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 2, code: mail_nickname = "a.b"}
    log: |-
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 2: mail_nickname = "a.b"
