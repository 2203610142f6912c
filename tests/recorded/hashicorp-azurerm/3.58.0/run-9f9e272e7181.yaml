asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_redis_cache" "tokens" {
        name                = "${local.assumed_var_settings_stage}-tokens" # assumed: refers to a placeholder
        location            = local.assumed_azurerm_resource_group_platform_location # assumed: refers to a placeholder
        resource_group_name = local.assumed_azurerm_resource_group_platform_name # assumed: refers to a placeholder
        capacity            = 0
        family              = "C"
        sku_name            = "Basic"
        minimum_tls_version = "1.2"
        tags                = local.tags

        redis_configuration {
        }

      }

      provider "azurerm" {
      }

      locals {
        assumed_var_settings_stage = "example4" # assumed: placeholder for var.settings.stage
        assumed_azurerm_resource_group_platform_location = "westeurope" # assumed: placeholder for azurerm_resource_group.platform.location
        assumed_azurerm_resource_group_platform_name = "example2" # assumed: placeholder for azurerm_resource_group.platform.name
        tags = { example3 = "example3" } # assumed: placeholder for local.tags
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [azurerm_redis_cache]
    invented:
    - [azurerm_redis_cache, redis_configuration, maxclients]
    - [azurerm_redis_cache, redis_configuration, maxfragmentationmemory_reserved]
    - [azurerm_redis_cache, redis_configuration, maxmemory_delta]
    - [azurerm_redis_cache, redis_configuration, maxmemory_reserved]
    - [azurerm_redis_cache, hostname]
    - [azurerm_redis_cache, id]
    - [azurerm_redis_cache, port]
    - [azurerm_redis_cache, primary_access_key]
    - [azurerm_redis_cache, primary_connection_string]
    - [azurerm_redis_cache, private_static_ip_address]
    - [azurerm_redis_cache, redis_version]
    - [azurerm_redis_cache, replicas_per_master]
    - [azurerm_redis_cache, replicas_per_primary]
    - [azurerm_redis_cache, secondary_access_key]
    - [azurerm_redis_cache, secondary_connection_string]
    - [azurerm_redis_cache, ssl_port]
  - {action: plan, exit_status: 0}
