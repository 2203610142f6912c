asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_redis_cache" "carts" {
        name                = join("-", [var.app, "cache"])
        location            = var.location
        resource_group_name = var.group
        capacity            = var.capacity
        family              = var.family
        sku_name            = var.sku

        redis_configuration{
          maxmemory_policy = "volatile-lru" # assumed: the edit
        }
      }

      provider "azurerm" {
      }

      variable "app" {
        default = "example7" # assumed: placeholder for var.app
      }

      variable "location" {
        default = "westeurope" # assumed: placeholder for var.location
      }

      variable "group" {
        default = "example2" # assumed: placeholder for var.group
      }

      variable "capacity" {
        default = 3 # assumed: placeholder for var.capacity
      }

      variable "family" {
        default = "C" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "Basic" # assumed: placeholder for var.sku
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
    step2: |
      resource "azurerm_redis_cache" "carts" {
        name                = join("-", [var.app, "cache"])
        location            = var.location
        resource_group_name = var.group
        capacity            = var.capacity
        family              = var.family
        sku_name            = var.sku

        redis_configuration{
          maxmemory_policy = "allkeys-lfu" # assumed: the edit
        }
      }

      provider "azurerm" {
      }

      variable "app" {
        default = "example7" # assumed: placeholder for var.app
      }

      variable "location" {
        default = "westeurope" # assumed: placeholder for var.location
      }

      variable "group" {
        default = "example2" # assumed: placeholder for var.group
      }

      variable "capacity" {
        default = 3 # assumed: placeholder for var.capacity
      }

      variable "family" {
        default = "C" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "Basic" # assumed: placeholder for var.sku
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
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
  - action: plan
    exit_status: 0
    planned: [azurerm_redis_cache]
    changes:
    - address: azurerm_redis_cache.carts
      resource: azurerm_redis_cache
      differences:
      - path: [redis_configuration, aof_backup_enabled]
        after: 'false'
      - path: [redis_configuration, aof_storage_connection_string_0]
        after: '""'
      - path: [redis_configuration, aof_storage_connection_string_1]
        after: '""'
      - path: [redis_configuration, maxclients]
        after: '0'
      - path: [redis_configuration, maxfragmentationmemory_reserved]
        after: '0'
      - path: [redis_configuration, maxmemory_delta]
        after: '0'
      - path: [redis_configuration, maxmemory_policy]
        before: '"volatile-lru"'
        after: '"allkeys-lfu"'
      - path: [redis_configuration, maxmemory_reserved]
        after: '0'
      - path: [redis_configuration, notify_keyspace_events]
        after: '""'
      - path: [redis_configuration, rdb_backup_enabled]
        after: 'false'
      - path: [redis_configuration, rdb_backup_frequency]
        after: '0'
      - path: [redis_configuration, rdb_backup_max_snapshot_count]
        after: '0'
      - path: [redis_configuration, rdb_storage_connection_string]
        after: '""'
