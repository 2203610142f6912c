asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "example1" # assumed: required
        mail_enabled = true # assumed: required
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
    - {summary: '`types` must contain "Unified" for mail-enabled groups', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: `types` must contain "Unified" for mail-enabled groups
        with azuread_group.g,
        on main.tf line 1: resource "azuread_group" "g" {
