asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        behaviors = ["example1"] # assumed: the reporter's value failed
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
    - {summary: 'expected behaviors.0 to be one of [AllowOnlyMembersToPost HideGroupInOutlook SubscribeMembersToCalendarEventsDisabled SubscribeNewGroupMembers WelcomeEmailDisabled], got example1', resource: azuread_group, line: 4, code: 'behaviors = ["example1"] # assumed: the reporter''s value failed'}
    log: |-
      Terraform 1.15.5
      Error: expected behaviors.0 to be one of [AllowOnlyMembersToPost HideGroupInOutlook SubscribeMembersToCalendarEventsDisabled SubscribeNewGroupMembers WelcomeEmailDisabled], got example1
        with azuread_group.g,
        on main.tf line 4: behaviors = ["example1"] # assumed: the reporter's value failed
