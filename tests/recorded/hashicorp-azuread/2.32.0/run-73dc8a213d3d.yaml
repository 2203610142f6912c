asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azuread_group" "g" {
        display_name = "g"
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
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: No group found matching specified filter (displayName eq 'g'), detail: 'GroupsClient.BaseClient.Get(): unexpected status 400 with OData error: Offline: tfrepro runs with no network', resource: data.azuread_group, line: 2, code: display_name = "g"}
    planned: [data.azuread_group]
    log: |-
      data.azuread_group.g: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: No group found matching specified filter (displayName eq 'g')
        with data.azuread_group.g,
        on main.tf line 2: display_name = "g"
      GroupsClient.BaseClient.Get(): unexpected status 400 with OData error: Offline: tfrepro runs with no network
  refused_calls: [GET /beta/00000000-0000-0000-0000-000000000001/groups]
