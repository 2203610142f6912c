asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      # assumed: provider.azuread left out: it is replaced by offline settings

      # assumed: module.people left out: its source is not in the report

      # assumed: data.azuread_user.boss left out: it calls the API

      # assumed: random_pet.name left out: it belongs to another provider

      variable "nickname" {
        default = "a.b"
      }

      resource "azuread_application" "bystander" {
        display_name     = "app"
        sign_in_audience = "<redacted>"
      }

      resource "azuread_group" "g" {
        for_each      = { assumed = "one" } # assumed: one instance
        display_name  = "${local.assumed_each_key}-${local.assumed_random_pet_name_id}" # assumed: refers to a placeholder
        description   = azuread_application.bystander.display_name
        # assumed: the reporter left something out here
        owners        = [local.assumed_data_azuread_user_boss_object_id, local.assumed_module_people_ids_0, var.owner] # assumed: refers to a placeholder
        theme         = local.assumed_each_value_theme # assumed: refers to a placeholder
        mail_enabled  = var.mail
        mail_nickname = var.nickname
        # assumed: provisioner left out: it would run commands
      }

      provider "azuread" {
      }

      variable "owner" {
        default = "example7" # assumed: placeholder for var.owner
      }

      variable "mail" {
        default = true # assumed: placeholder for var.mail
      }

      locals {
        assumed_each_key = "example3" # assumed: placeholder for each.key
        assumed_random_pet_name_id = "example4" # assumed: placeholder for random_pet.name.id
        assumed_data_azuread_user_boss_object_id = "00000000-0000-0000-0000-000000000005" # assumed: placeholder for data.azuread_user.boss.object_id
        assumed_module_people_ids_0 = "example6" # assumed: placeholder for module.people.ids[0]
        assumed_each_value_theme = "example1" # assumed: placeholder for each.value.theme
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
    - {summary: 'expected sign_in_audience to be one of [AzureADMyOrg AzureADMultipleOrgs AzureADandPersonalMicrosoftAccount PersonalMicrosoftAccount], got <redacted>', resource: azuread_application, line: 17, code: sign_in_audience = "<redacted>"}
    log: |-
      Error: expected sign_in_audience to be one of [AzureADMyOrg AzureADMultipleOrgs AzureADandPersonalMicrosoftAccount PersonalMicrosoftAccount], got <redacted>
        with azuread_application.bystander,
        on main.tf line 17: sign_in_audience = "<redacted>"
