asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        network_interface_ids = [local.assumed_azurerm_network_interface_assumed_id] # assumed: refers to a placeholder
        storage_os_disk {
          name = "main"
          create_option = "FromImage"
        }
        os_profile {
          computer_name = "main"
          admin_username = "example"
        }
        os_profile_linux_config { disable_password_authentication = false }
        location = "westeurope" # assumed: required
        name = "example2" # assumed: required
        resource_group_name = "example3" # assumed: required
        vm_size = "Standard_D2s_v3" # assumed: required
      }

      provider "azurerm" {
      }

      locals {
        assumed_azurerm_network_interface_assumed_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/networkInterfaces/example5" # assumed: placeholder for azurerm_network_interface.assumed.id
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
    planned: [azurerm_virtual_machine]
