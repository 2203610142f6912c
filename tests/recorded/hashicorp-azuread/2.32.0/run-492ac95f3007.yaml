asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        display_name = "g" # assumed: the edit # assumed: required
        mail_enabled = false # assumed: required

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
    exit_status: 0
    planned: [azuread_group]
