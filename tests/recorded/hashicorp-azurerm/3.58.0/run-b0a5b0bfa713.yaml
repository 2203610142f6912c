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
        dynamic "os_profile" {
      for_each = one([terraform_data.later_10.output])
      content { # assumed: required
          admin_username = "example8" # assumed: required
          computer_name = "example9" # assumed: required
        }
      }

      }

      provider "azurerm" {
      }

      resource "terraform_data" "later_10" {
        input = [1]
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
    exit_status: 0
    planned: [terraform_data, azurerm_virtual_machine]
