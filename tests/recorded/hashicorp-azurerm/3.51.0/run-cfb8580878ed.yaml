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
        service_plan_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Web/serverfarms/example1" # assumed: required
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
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azurerm_linux_web_app]
