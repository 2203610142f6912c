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
          azuread = { source = "hashicorp/azuread", version = "2.33.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_group]
run 2:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_group]
