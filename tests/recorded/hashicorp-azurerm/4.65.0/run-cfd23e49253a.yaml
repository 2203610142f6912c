asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.azurerm left out: it is replaced by offline settings

      resource "azurerm_container_app" "importer" {
        name                         = "importer"
        container_app_environment_id = local.assumed_azurerm_container_app_environment_main_id # assumed: refers to a placeholder
        resource_group_name          = local.assumed_azurerm_resource_group_main_name # assumed: refers to a placeholder
        revision_mode                = "Single"

        template {
          container {
            name   = "importer"
            image  = "${var.registry}/importer:2"
            cpu    = 0.5
            memory = "1Gi"

            startup_probe {
              transport               = "TCP"
              port                    = 9000
              failure_count_threshold = 120
            }
          }
        }
      }

      provider "azurerm" {
        features {}
      }

      variable "registry" {
        default = "alt43" # assumed: placeholder for var.registry
      }

      locals {
        assumed_azurerm_container_app_environment_main_id = "/subscriptions/12345678-1234-9876-4563-123456789012/resourceGroups/example-resource-group/providers/Microsoft.App/managedEnvironments/managedEnvironmentName" # assumed: placeholder for azurerm_container_app_environment.main.id
        assumed_azurerm_resource_group_main_name = "alt42" # assumed: placeholder for azurerm_resource_group.main.name
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "4.65.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'expected template.0.container.0.startup_probe.0.failure_count_threshold to be in the range (1 - 30), got 120', resource: azurerm_container_app, line: 16, code: 'startup_probe {'}
    log: |2-
        on main.tf line 25: provider "azurerm" {
      This property is deprecated and will be removed in v5.0 of the AzureRM provider. Please use the `resource_provider_registrations` property instead.

      Error: expected template.0.container.0.startup_probe.0.failure_count_threshold to be in the range (1 - 30), got 120
        with azurerm_container_app.importer,
        on main.tf line 16: startup_probe {
