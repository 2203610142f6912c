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
        default = "example1" # assumed: placeholder for var.owner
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
    exit_status: 1
    errors:
    - {summary: Value must be a valid UUID, resource: azuread_group, line: 4, code: 'owners = [var.owner]'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Value must be a valid UUID
        with azuread_group.g,
        on main.tf line 4: owners = [var.owner]
