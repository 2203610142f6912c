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

        required_resource_access {
          resource_app_id = "one"

          resource_access {
            id   = "00000000-0000-0000-0000-000000000001"
            type = "Rule"
          }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected required_resource_access.0.resource_access.0.type to be one of [Role Scope], got Rule', resource: azuread_application, line: 7, code: 'resource "azuread_application" "it" {'}
    log: |-
      Error: expected required_resource_access.0.resource_access.0.type to be one of [Role Scope], got Rule
        with azuread_application.it,
        on main.tf line 7: resource "azuread_application" "it" {
run 2: *id001
