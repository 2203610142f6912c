asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_application" "a" {
        display_name = "example1" # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "3.8.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_application]
