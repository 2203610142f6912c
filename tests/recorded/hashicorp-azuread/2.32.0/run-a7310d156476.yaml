asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        mail_nickname = local.assumed_x # assumed: refers to a placeholder
        display_name = jsondecode(terraform_data.unknown.id) # assumed: required
        mail_enabled = jsondecode(terraform_data.unknown.id) # assumed: required
      }

      provider "azuread" {
      }

      locals {
        assumed_x = jsondecode(terraform_data.unknown.id) # assumed: tried as the trigger for x
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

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
    planned: [terraform_data, azuread_group]
