asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_group" "g" {
        display_name = "g"
        security_enabled = true
        theme = "example1" # assumed: the reporter's value failed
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected theme to be one of [ Blue Green Orange Pink Purple Red Teal], got example1', resource: azuread_group, line: 4, code: 'theme = "example1" # assumed: the reporter''s value failed'}
    log: |-
      Error: expected theme to be one of [ Blue Green Orange Pink Purple Red Teal], got example1
        with azuread_group.g,
        on main.tf line 4: theme = "example1" # assumed: the reporter's value failed
