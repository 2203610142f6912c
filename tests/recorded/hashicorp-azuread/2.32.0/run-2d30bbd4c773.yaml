asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_application" "app_0" {
        display_name     = "${local.prefix}-0" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-0", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/0"
        }
      }

      resource "azuread_group" "team_0" {
        display_name     = azuread_application.app_0.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_1" {
        display_name     = "${local.prefix}-1" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-1", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/1"
        }
      }

      resource "azuread_group" "team_1" {
        display_name     = azuread_application.app_1.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_2" {
        display_name     = "${local.prefix}-2" # one for each team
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

      resource "azuread_application" "app_3" {
        display_name     = "${local.prefix}-3" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-3", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/3"
        }
      }

      resource "azuread_group" "team_3" {
        display_name     = azuread_application.app_3.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_4" {
        display_name     = "${local.prefix}-4" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-4", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/4"
        }
      }

      resource "azuread_group" "team_4" {
        display_name     = azuread_application.app_4.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_5" {
        display_name     = "${local.prefix}-5" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-5", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/5"
        }
      }

      resource "azuread_group" "team_5" {
        display_name     = azuread_application.app_5.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_6" {
        display_name     = "${local.prefix}-6" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-6", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/6"
        }
      }

      resource "azuread_group" "team_6" {
        display_name     = azuread_application.app_6.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_7" {
        display_name     = "${local.prefix}-7" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-7", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/7"
        }
      }

      resource "azuread_group" "team_7" {
        display_name     = azuread_application.app_7.display_name
        security_enabled = true
        visibility       = "Private"
      }

      resource "azuread_application" "app_8" {
        display_name     = "${local.prefix}-8" # one for each team
        sign_in_audience = "AzureADMyOrg"
        tags             = ["team-8", var.stage]
        api {
          requested_access_token_version = 2
        }
        web {
          homepage_url = "https://example.com/8"
        }
      }

      resource "azuread_group" "team_8" {
        display_name     = azuread_application.app_8.display_name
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

      provider "azuread" {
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
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 179, code: 'visibility       = var.stage == "prod" ? "Private" : each.value.visibility'}
    planned: [azuread_application, azuread_group]
    log: |-
      azuread_group.team_5: Plan to create
      azuread_group.team_0: Plan to create
      Plan: 18 to add, 0 to change, 0 to destroy.
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty["sales"],
        on main.tf line 179: visibility       = var.stage == "prod" ? "Private" : each.value.visibility
run 2:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 179, code: 'visibility       = var.stage == "prod" ? "Private" : each.value.visibility'}
    planned: [azuread_application, azuread_group]
    log: |-
      azuread_group.team_6: Plan to create
      azuread_group.team_5: Plan to create
      Plan: 18 to add, 0 to change, 0 to destroy.
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty["sales"],
        on main.tf line 179: visibility       = var.stage == "prod" ? "Private" : each.value.visibility
