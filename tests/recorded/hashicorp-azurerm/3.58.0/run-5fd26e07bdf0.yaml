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
          read = one([terraform_data.later_12.output]) # assumed: the edit
        }

      }

      provider "azurerm" {
      }

      resource "terraform_data" "later_12" {
        input = "example13"
      }

      terraform {
        required_providers {
          azurerm = { source = "hashicorp/azurerm", version = "3.58.0" }
        }
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Error parsing "read" timeout: time: unknown unit "D" in duration "74D93920-ED26-11E3-AC10-0800200C9A66"', resource: azurerm_virtual_machine, line: 1, code: 'resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    planned: [terraform_data]
    log: |-
      Terraform 1.15.5
      terraform_data.later_12: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Error parsing "read" timeout: time: unknown unit "D" in duration "74D93920-ED26-11E3-AC10-0800200C9A66"
        with azurerm_virtual_machine.example,
        on main.tf line 1: resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
