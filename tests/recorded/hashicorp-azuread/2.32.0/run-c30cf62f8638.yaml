asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        # assumed: behaviors in azuread_group.g left out: it blocked the run # assumed: the reporter's value failed
        behaviors = ["example2"] # assumed: required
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
        behaviors = ["example2"] # assumed: required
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
    - {summary: 'expected behaviors.0 to be one of [AllowOnlyMembersToPost HideGroupInOutlook SubscribeMembersToCalendarEventsDisabled SubscribeNewGroupMembers WelcomeEmailDisabled], got example2', resource: azuread_group, line: 5, code: 'behaviors = ["example2"] # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: expected behaviors.0 to be one of [AllowOnlyMembersToPost HideGroupInOutlook SubscribeMembersToCalendarEventsDisabled SubscribeNewGroupMembers WelcomeEmailDisabled], got example2
        with azuread_group.g,
        on main.tf line 5: behaviors = ["example2"] # assumed: required
