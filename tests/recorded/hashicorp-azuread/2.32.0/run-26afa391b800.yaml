asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_application" "it" {
        display_name = "a"
        dynamic "required_resource_access" {
          for_each = ["one"]
          content {
            resource_app_id = required_resource_access.value
            dynamic "resource_access" {
              for_each = [{ kind = "Role" }, { kind = "Rule" }, { kind = "Scope" }]
              iterator = it
              content {
                id   = "00000000-0000-0000-0000-000000000001"
                type = it.value.kind
              }
            }
          }
        }
      }

      provider "azuread" {
      }

      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected required_resource_access.0.resource_access.1.type to be one of [Role Scope], got Rule', resource: azuread_application, line: 1, code: 'resource "azuread_application" "it" {'}
    log: |-
      Error: expected required_resource_access.0.resource_access.1.type to be one of [Role Scope], got Rule
        with azuread_application.it,
        on main.tf line 1: resource "azuread_application" "it" {
run 2: *id001
