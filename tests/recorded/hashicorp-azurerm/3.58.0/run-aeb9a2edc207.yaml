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
          maxmemory_policy = var.eviction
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
        default = "example4" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "example5" # assumed: placeholder for var.sku
      }

      variable "eviction" {
        default = "example6" # assumed: placeholder for var.eviction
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
    exit_status: 1
    errors:
    - {summary: 'expected family to be one of [C P], got example4', resource: azurerm_redis_cache, line: 6, code: family              = var.family}
    - {summary: 'expected sku_name to be one of [Basic Standard Premium], got example5', resource: azurerm_redis_cache, line: 7, code: sku_name            = var.sku}
    - {summary: 'expected redis_configuration.0.maxmemory_policy to be one of [allkeys-lfu allkeys-lru allkeys-random noeviction volatile-lru volatile-lfu volatile-random volatile-ttl], got example6', resource: azurerm_redis_cache, line: 10, code: maxmemory_policy = var.eviction}
    log: |2-
        with azurerm_redis_cache.carts,
        on main.tf line 7: sku_name            = var.sku

      Error: expected redis_configuration.0.maxmemory_policy to be one of [allkeys-lfu allkeys-lru allkeys-random noeviction volatile-lru volatile-lfu volatile-random volatile-ttl], got example6
        with azurerm_redis_cache.carts,
        on main.tf line 10: maxmemory_policy = var.eviction
