asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        visibility = "Secret" # assumed: from the report
        display_name = "alt41" # assumed: required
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "example" { # assumed: the report gives no whole resource'}
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 2, code: 'visibility = "Secret" # assumed: from the report'}
    log: |2-
        on main.tf line 1: resource "azuread_group" "example" { # assumed: the report gives no whole resource
      "security_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.example,
        on main.tf line 2: visibility = "Secret" # assumed: from the report
