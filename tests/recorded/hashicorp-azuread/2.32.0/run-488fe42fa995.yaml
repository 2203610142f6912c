asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        mail_nickname = jsondecode(terraform_data.unknown.id) # assumed: the reporter's value failed
        mail_enabled = true
        display_name = jsondecode(terraform_data.unknown.id) # assumed: required
      }

      provider "azuread" {
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: '`types` must contain "Unified" for mail-enabled groups', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    planned: [terraform_data]
    log: |-
      Terraform 1.15.5
      terraform_data.unknown: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: `types` must contain "Unified" for mail-enabled groups
        with azuread_group.g,
        on main.tf line 1: resource "azuread_group" "g" {
