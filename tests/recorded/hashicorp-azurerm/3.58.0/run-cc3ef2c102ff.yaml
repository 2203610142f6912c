asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        resource_group_name = "example2" # assumed: required
        timeouts { # assumed: required
          read = "" # assumed: the edit
        }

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
    exit_status: 1
    errors:
    - {summary: '[ERR] Error decoding timeout: Error parsing "read" timeout: time: invalid duration ""', resource: data.azurerm_virtual_machine, line: 1, code: 'data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    planned: [data.azurerm_virtual_machine]
    log: |-
      Terraform 1.15.5
      data.azurerm_virtual_machine.example: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: [ERR] Error decoding timeout: Error parsing "read" timeout: time: invalid duration ""
        with data.azurerm_virtual_machine.example,
        on main.tf line 1: data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
