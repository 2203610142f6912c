asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azuread_application" "a" {
        identifier_uris = ["urn://${var.domain}"]
        display_name = "example1" # assumed: required
      }

      provider "azuread" {
      }

      variable "domain" {
        default = "example2.example.com" # assumed: placeholder for var.domain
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
    - {summary: 'Expected URI to have a scheme of: http, https, api, ms-appx', resource: azuread_application, line: 2, code: 'identifier_uris = ["urn://${var.domain}"]'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Expected URI to have a scheme of: http, https, api, ms-appx
        with azuread_application.a,
        on main.tf line 2: identifier_uris = ["urn://${var.domain}"]
