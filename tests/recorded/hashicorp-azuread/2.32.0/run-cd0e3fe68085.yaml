asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          azuread = { source = "hashicorp/azuread", version = "2.32.0" }
        }
      }

      resource "azuread_group" "faulty" {
        display_name     = "acme-test-1-sales"
        security_enabled = true
        visibility       = "Secret"
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected visibility to be one of [Hiddenmembership Private Public], got Secret', resource: azuread_group, line: 10, code: visibility       = "Secret"}
    log: |-
      Error: expected visibility to be one of [Hiddenmembership Private Public], got Secret
        with azuread_group.faulty,
        on main.tf line 10: visibility       = "Secret"
run 2: *id001
