asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      resource "azuread_group" "g" {
        display_name = "example1" # assumed: placeholder for var.name
        visibility   = "Private"
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 7, code: 'resource "azuread_group" "g" {'}
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 7, code: 'resource "azuread_group" "g" {'}
    log: |-
      "security_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Missing required argument
        with azuread_group.g,
        on main.tf line 7: resource "azuread_group" "g" {
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified
