asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "a" {
        display_name = "example1" # assumed: required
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
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "a" {'}
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 1, code: 'resource "azuread_group" "a" {'}
    log: |-
      "security_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Missing required argument
        with azuread_group.a,
        on main.tf line 1: resource "azuread_group" "a" {
      "mail_enabled": one of `mail_enabled,security_enabled` must be specified
