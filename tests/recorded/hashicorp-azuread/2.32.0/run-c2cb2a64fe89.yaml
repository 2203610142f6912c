asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      resource "azuread_application" "it" {
        display_name = "a"
      }

      resource "azuread_group" "g" {
        display_name  = azuread_application.it.object_id
        mail_nickname = "a.b"
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "g" {'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "g" {'}
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 13, code: mail_nickname = "a.b"}
    log: |2-
        on main.tf line 11: resource "azuread_group" "g" {
      "security_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: Value cannot contain these characters: @()\[]";:.<>,SPACE
        with azuread_group.g,
        on main.tf line 13: mail_nickname = "a.b"
run 2:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "g" {'}
    - {summary: 'Value cannot contain these characters: @()\[]";:.<>,SPACE', resource: azuread_group, line: 13, code: mail_nickname = "a.b"}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "g" {'}
    log: |2-
        on main.tf line 13: mail_nickname = "a.b"

      Error: Missing required argument
        with azuread_group.g,
        on main.tf line 11: resource "azuread_group" "g" {
      "security_enabled": one of `mail_enabled,security_enabled` must be specified
