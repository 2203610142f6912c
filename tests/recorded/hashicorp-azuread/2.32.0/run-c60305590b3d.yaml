asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "example" { # assumed: the report gives no whole resource
        display_name = "g" # assumed: the edit # assumed: required

      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "example" { # assumed: the report gives no whole resource'}
    log: |-
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Missing required argument
        with azuread_group.example,
        on main.tf line 1: resource "azuread_group" "example" { # assumed: the report gives no whole resource
      "security_enabled": one of `mail_enabled,security_enabled` must be specified
