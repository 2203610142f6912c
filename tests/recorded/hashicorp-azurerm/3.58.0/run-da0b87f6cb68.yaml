asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_automation_account" "jobs" {
        name                = "nightly-jobs"
        location            = "northeurope"
        resource_group_name = "ops"
        sku_name            = "Basic"
        local_authentication_enabled = true
      }

      provider "azurerm" {
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [azurerm_automation_account]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [azurerm_automation_account]
