asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      locals {
        prefix = "acme-test"
      }

      resource "azuread_group" "faulty" {
        display_name = "${local.prefix}-1-sales"
        visibility   = "Secret"
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"mail_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "faulty" {'}
    - {summary: Missing required argument, detail: '"security_enabled": one of `mail_enabled,security_enabled` must be specified', resource: azuread_group, line: 11, code: 'resource "azuread_group" "faulty" {'}
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 13, code: visibility   = "Secret"}
    log: |2-
        on main.tf line 11: resource "azuread_group" "faulty" {
      "security_enabled": one of `mail_enabled,security_enabled` must be specified

      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty,
        on main.tf line 13: visibility   = "Secret"
run 2: *id001
