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

        dynamic "required_resource_access" {
          for_each = ["one"]

          content {
            resource_app_id = required_resource_access.value

            dynamic "resource_access" {
              for_each = [{ kind = "Scope" }]
              iterator = it

              content {
                id   = "00000000-0000-0000-0000-000000000001"
                type = it.value.kind
              }
            }
          }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azuread_application]
