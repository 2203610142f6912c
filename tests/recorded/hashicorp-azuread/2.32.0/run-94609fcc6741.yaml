asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = jsondecode(terraform_data.unknown.id) # assumed: required
        mail_enabled = jsondecode(terraform_data.unknown.id) # assumed: required
      }

      provider "azuread" {
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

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
    planned: [terraform_data, azuread_group]
