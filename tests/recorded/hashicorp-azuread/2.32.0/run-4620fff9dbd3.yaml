asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        # assumed: behaviors in azuread_group.g left out: it blocked the run # assumed: the reporter's value failed
        behaviors = ["AllowOnlyMembersToPost"] # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
    step2: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        # assumed: behaviors in azuread_group.g left out: it blocked the run # assumed: the reporter's value failed
        behaviors = ["example3"] # assumed: any other value # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
    contrast: |
      resource "azuread_group" "g" {
        display_name = "gb" # assumed: any other value
        security_enabled = true
        # assumed: behaviors in azuread_group.g left out: it blocked the run # assumed: the reporter's value failed
        behaviors = ["AllowOnlyMembersToPost"] # assumed: required
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: plan, configuration: contrast, role: contrast}
run 1:
  steps:
  - action: synthesise
    exit_status: 1
    errors:
    - {summary: '`behaviors` is only supported for unified groups', resource: azuread_group, line: 1, code: 'resource "azuread_group" "g" {'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: `behaviors` is only supported for unified groups
        with azuread_group.g,
        on main.tf line 1: resource "azuread_group" "g" {
