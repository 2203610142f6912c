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
        display_name = "acme-${var.stage}-1"
      }

      resource "azuread_application" "app_2" {
        display_name = "acme-${var.stage}-2"
      }

      resource "azuread_group" "team_2" {
        display_name     = "${local.prefix}-2"
        security_enabled = true
        visibility       = "Private"
      }

      variable "stage" {
        default = "test"
      }

      locals {
        prefix = "acme-test"
      }

      resource "azuread_group" "faulty" {
        display_name     = "${local.prefix}-1-sales"
        security_enabled = true
        visibility       = "test" == "prod" ? "Private" : "Secret"
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 32, code: 'visibility       = "test" == "prod" ? "Private" : "Secret"'}
    log: |-
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty,
        on main.tf line 32: visibility       = "test" == "prod" ? "Private" : "Secret"
run 2: *id001
