asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "example1" # assumed: required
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
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    log: |-
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Missing required argument
        with azuread_group.g,
        on main.tf line 1: resource "azuread_group" "g" {
      "security_enabled": one of `mail_enabled,security_enabled` must be specified
