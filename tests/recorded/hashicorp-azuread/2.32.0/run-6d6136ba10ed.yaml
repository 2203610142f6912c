asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "field_sales" {
        display_name  = "field.sales"
        mail_enabled  = true
        mail_nickname = "field.sales"
        owners        = [local.assumed_data_azuread_client_config_current_object_id] # assumed: refers to a placeholder
        types         = ["Unified"]
        visibility    = "Private"
      }

      provider "azuread" {
      }

      locals {
        assumed_data_azuread_client_config_current_object_id = "00000000-0000-0000-0000-000000000041" # assumed: placeholder for data.azuread_client_config.current.object_id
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
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 4, code: mail_nickname = "field.sales"}
    log: |-
      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.field_sales,
        on main.tf line 4: mail_nickname = "field.sales"
