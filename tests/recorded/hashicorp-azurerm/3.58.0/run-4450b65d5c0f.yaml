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
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [azurerm_redis_cache]
