asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        count = 0
        visibility = "Private"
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
  - {action: validate, exit_status: 0}
  - {action: plan, exit_status: 0}
