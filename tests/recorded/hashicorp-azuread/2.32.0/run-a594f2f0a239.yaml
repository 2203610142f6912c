asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      resource "azuread_application" "it" {
        display_name = "a"
      }

      resource "azuread_group" "g" {
        display_name  = azuread_application.it.object_id
        mail_enabled  = true
        mail_nickname = "a.b"
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 14, code: mail_nickname = "a.b"}
    log: |-
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 14: mail_nickname = "a.b"
run 2: *id001
