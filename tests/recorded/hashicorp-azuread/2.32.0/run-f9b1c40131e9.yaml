asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        owners = [var.owner]
      }

      provider "azuread" {
      }

      variable "owner" {
        default = "00000000-0000-0000-0000-000000000001" # assumed: placeholder for var.owner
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
