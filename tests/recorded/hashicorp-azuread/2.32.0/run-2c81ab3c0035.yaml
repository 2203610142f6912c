asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        visibility = local.assumed_data_azuread_group_other_visibility # assumed: refers to a placeholder
      }

      provider "azuread" {
      }

      locals {
        assumed_data_azuread_group_other_visibility = jsondecode(terraform_data.unknown.id) # assumed: placeholder for data.azuread_group.other.visibility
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
