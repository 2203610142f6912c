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
        assumed_data_azuread_group_other_visibility = "Hiddenmembership" # assumed: placeholder for data.azuread_group.other.visibility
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
    - {summary: '`visibility` can only be "Hiddenmembership" for unified groups', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: `visibility` can only be "Hiddenmembership" for unified groups
        with azuread_group.g,
        on main.tf line 1: resource "azuread_group" "g" {
