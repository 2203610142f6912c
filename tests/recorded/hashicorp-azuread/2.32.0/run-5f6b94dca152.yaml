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
        display_name = var.name
        visibility   = "Secret"
      }

      variable "name" {
        default = "example1" # assumed: placeholder for var.name
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 7, code: 'resource "azuread_group" "g" {'}
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 9, code: visibility   = "Secret"}
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 7, code: 'resource "azuread_group" "g" {'}
    log: |2-
        on main.tf line 9: visibility   = "Secret"

      Error: Missing required argument
        with azuread_group.g,
        on main.tf line 7: resource "azuread_group" "g" {
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified
run 2: *id001
