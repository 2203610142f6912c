asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = var.name
        security_enabled = true
        visibility = "Secret"
        description = "d"
        theme = "Blue"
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 4, code: visibility = "Secret"}
    log: |-
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.g,
        on main.tf line 4: visibility = "Secret"
