asked:
  terraform: 1.15.5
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
        assumed_data_azuread_group_other_visibility = "example1" # assumed: placeholder for data.azuread_group.other.visibility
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
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got example1', resource: azuread_group, line: 4, code: 'visibility = local.assumed_data_azuread_group_other_visibility # assumed: refers to a placeholder'}
    log: |-
      Error: expected visibility to be one of [Hiddenmembership Private Public], got example1
        with azuread_group.g,
        on main.tf line 4: visibility = local.assumed_data_azuread_group_other_visibility # assumed: refers to a placeholder
