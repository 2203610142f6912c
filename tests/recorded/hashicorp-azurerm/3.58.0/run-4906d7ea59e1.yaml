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
          maxmemory_policy = "allkeys-lfub" # assumed: any other value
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
        default = "C" # assumed: placeholder for var.family
      }

      variable "sku" {
        default = "Basic" # assumed: placeholder for var.sku
      }

      variable "eviction" {
        default = "allkeys-lfu" # assumed: placeholder for var.eviction
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'expected redis_configuration.0.maxmemory_policy to be one of [allkeys-lfu allkeys-lru allkeys-random noeviction volatile-lru volatile-lfu volatile-random volatile-ttl], got allkeys-lfub', resource: azurerm_redis_cache, line: 10, code: 'maxmemory_policy = "allkeys-lfub" # assumed: any other value'}
    log: |-
      Terraform 1.15.5
      Error: expected redis_configuration.0.maxmemory_policy to be one of [allkeys-lfu allkeys-lru allkeys-random noeviction volatile-lru volatile-lfu volatile-random volatile-ttl], got allkeys-lfub
        with azurerm_redis_cache.carts,
        on main.tf line 10: maxmemory_policy = "allkeys-lfub" # assumed: any other value
