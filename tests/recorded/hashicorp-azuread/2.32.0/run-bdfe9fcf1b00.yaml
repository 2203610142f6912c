asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      resource "azuread_application" "app_1" {
        display_name     = "${local.prefix}-1"
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-1", var.stage]

        api {
          requested_access_token_version = 2
        }

        web {
          homepage_url = "https://example.com/1"
        }
      }

      resource "azuread_application" "app_2" {
        display_name     = "${local.prefix}-2"
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-2", var.stage]

        api {
          requested_access_token_version = 2
        }

        web {
          homepage_url = "https://example.com/2"
        }
      }

      resource "azuread_group" "team_2" {
        display_name     = azuread_application.app_2.display_name
        security_enabled = true
        visibility       = "Private"
      }

      variable "stage" {
        type    = string
        default = "test"
      }

      locals {
        prefix = "acme-${var.stage}"
        teams  = { sales = { visibility = "Secret", theme = "Blue" } }
      }

      resource "azuread_group" "faulty" {
        for_each         = local.teams
        display_name     = "${azuread_application.app_1.display_name}-${each.key}"
        description      = azuread_group.team_2.display_name
        security_enabled = true
        theme            = each.value.theme
        visibility       = var.stage == "prod" ? "Private" : each.value.visibility
      }
run 1: &id001
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 57, code: 'visibility       = var.stage == "prod" ? "Private" : each.value.visibility'}
    planned: [azuread_application, azuread_group]
    log: |-
      azuread_application.app_1: Plan to create
      azuread_group.team_2: Plan to create
      Plan: 3 to add, 0 to change, 0 to destroy.
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty["sales"],
        on main.tf line 57: visibility       = var.stage == "prod" ? "Private" : each.value.visibility
run 2: *id001
