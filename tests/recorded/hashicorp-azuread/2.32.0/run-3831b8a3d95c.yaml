asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = var.name
        security_enabled = true
        visibility = "Private"
      }

      provider "azuread" {
      }

      variable "name" {
        default = "example1" # assumed: placeholder for var.name
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_group]
