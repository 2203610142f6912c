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
        display_name = "${local.prefix}-1"
      }

      resource "azuread_application" "app_2" {
        display_name = "${local.prefix}-2"
      }

      resource "azuread_group" "team_2" {
        display_name = azuread_application.app_2.display_name
        visibility   = "Private"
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
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 15, code: 'resource "azuread_group" "team_2" {'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 15, code: 'resource "azuread_group" "team_2" {'}
    log: |-
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Missing required argument
        with azuread_group.team_2,
        on main.tf line 15: resource "azuread_group" "team_2" {
      "security_enabled": one of `mail_enabled,security_enabled` must be specified
