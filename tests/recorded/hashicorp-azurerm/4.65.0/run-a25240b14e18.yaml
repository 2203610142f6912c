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
        default = "example3" # assumed: placeholder for var.registry
      }

      locals {
        assumed_azurerm_container_app_environment_main_id = "example1" # assumed: placeholder for azurerm_container_app_environment.main.id
        assumed_azurerm_resource_group_main_name = "example2" # assumed: placeholder for azurerm_resource_group.main.name
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "4.65.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - summary: |-
        parsing "example1": parsing the ManagedEnvironment ID: the number of segments didn't match

        Expected a ManagedEnvironment ID that matched (containing 8 segments):

        > /subscriptions/12345678-1234-9876-4563-123456789012/resourceGroups/example-resource-group/providers/Microsoft.App/managedEnvironments/managedEnvironmentName

        However this value was provided (which was parsed into 0 segments):

        > example1

        The following Segments are expected:

        * Segment 0 - this should be the literal value "subscriptions"
        * Segment 1 - this should be the UUID of the Azure Subscription
        * Segment 2 - this should be the literal value "resourceGroups"
        * Segment 3 - this should be the name of the Resource Group
        * Segment 4 - this should be the literal value "providers"
        * Segment 5 - this should be the name of the Resource Provider [for example 'Microsoft.App']
        * Segment 6 - this should be the literal value "managedEnvironments"
        * Segment 7 - this should be the user specified value for this managedEnvironment [for example "managedEnvironmentName"]

        The following Segments were parsed:

        * Segment 0 - not found
        * Segment 1 - not found
        * Segment 2 - not found
        * Segment 3 - not found
        * Segment 4 - not found
        * Segment 5 - not found
        * Segment 6 - not found
        * Segment 7 - not found
      resource: azurerm_container_app
      line: 5
      code: 'container_app_environment_id = local.assumed_azurerm_container_app_environment_main_id # assumed: refers to a placeholder'
    log: |2-
        on main.tf line 5: container_app_environment_id = local.assumed_azurerm_container_app_environment_main_id # assumed: refers to a placeholder

      Warning: Argument is deprecated
        with provider["registry.terraform.io/hashicorp/azurerm"],
        on main.tf line 25: provider "azurerm" {
      This property is deprecated and will be removed in v5.0 of the AzureRM provider. Please use the `resource_provider_registrations` property instead.
