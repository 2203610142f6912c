asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_linux_web_app" "portal" {
        name                = "sample-portal"
        location            = "northeurope"
        resource_group_name = "sample-rg"
        identity {
          type = "SystemAssigned"
        }
         site_config {
          auto_heal_enabled = true
          auto_heal_setting {
            action {
              action_type = "Recycle"
            }
          }
        }
        service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Web/serverFarms/example1" # assumed: required
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.51.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: ID was missing the `serverfarms` element, resource: azurerm_linux_web_app, line: 16, code: 'service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Web/serverFarms/example1" # assumed: required'}
    log: |-
      Error: ID was missing the `serverfarms` element
        with azurerm_linux_web_app.portal,
        on main.tf line 16: service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Web/serverFarms/example1" # assumed: required
