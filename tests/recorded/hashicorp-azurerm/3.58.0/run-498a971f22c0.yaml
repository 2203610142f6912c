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
        os_profile { # assumed: required
          admin_username = "example8" # assumed: required
          computer_name = "example9" # assumed: required
          custom_data = "example14" # assumed: required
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
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'checking for presence of existing Virtual Machine: (Name "example2" / Resource Group "example4"): compute.VirtualMachinesClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"', resource: azurerm_virtual_machine, line: 1, code: 'resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    planned: [azurerm_virtual_machine]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      azurerm_virtual_machine.example: Creating...
      azurerm_virtual_machine.example: Creation errored after 0s
      Error: checking for presence of existing Virtual Machine: (Name "example2" / Resource Group "example4"): compute.VirtualMachinesClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"
        with azurerm_virtual_machine.example,
        on main.tf line 1: resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
    began: true
  refused_calls: [GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example4/providers/Microsoft.Compute/virtualMachines/example2]
