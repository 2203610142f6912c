asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        location = "westeurope" # assumed: required
        name = "example2" # assumed: required
        network_interface_ids = ["example3"] # assumed: required
        resource_group_name = "example4" # assumed: required
        vm_size = "example5" # assumed: required
        storage_os_disk { # assumed: required
          create_option = "example6" # assumed: required
          name = "example7" # assumed: required
        }
        timeouts { # assumed: required
          read = "example10" # assumed: required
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
    - {summary: 'Error parsing "read" timeout: time: invalid duration "example10"', resource: azurerm_virtual_machine, line: 1, code: 'resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Error parsing "read" timeout: time: invalid duration "example10"
        with azurerm_virtual_machine.example,
        on main.tf line 1: resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
