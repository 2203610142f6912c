asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        mail_enabled = true
        types = ["Unified"]
        mail_nickname = "a.b"
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 5, code: mail_nickname = "a.b"}
    log: |-
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 5: mail_nickname = "a.b"
run 2: *id001
