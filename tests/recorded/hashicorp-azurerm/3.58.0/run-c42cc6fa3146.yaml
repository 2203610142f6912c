asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        resource_group_name = "example2" # assumed: required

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
    - {summary: 'making Read request on Virtual Machine: (Name "example1" / Resource Group "example2"): compute.VirtualMachinesClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"', resource: data.azurerm_virtual_machine, line: 1, code: 'data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    planned: [data.azurerm_virtual_machine]
    log: |-
      Terraform 1.15.5
      data.azurerm_virtual_machine.example: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: making Read request on Virtual Machine: (Name "example1" / Resource Group "example2"): compute.VirtualMachinesClient#Get: Failure responding to request: StatusCode=400 -- Original Error: autorest/azure: Service returned an error. Status=400 Code="Offline" Message="tfrepro runs with no network"
        with data.azurerm_virtual_machine.example,
        on main.tf line 1: data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
  refused_calls: [GET /subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example2/providers/Microsoft.Compute/virtualMachines/example1]
