asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        visibility = var.visibility
        security_enabled = true
        display_name = "example1" # assumed: required
      }

      provider "azuread" {
      }

      variable "visibility" {
        default = "Secret" # assumed: the value in the report for var.visibility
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
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 2, code: visibility = var.visibility}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.g,
        on main.tf line 2: visibility = var.visibility
