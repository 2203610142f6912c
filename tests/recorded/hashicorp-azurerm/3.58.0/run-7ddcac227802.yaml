asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        network_interface_ids = [azurerm_network_interface.assumed.id]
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
        timeouts { # assumed: required
          read = "example7" # assumed: required
        }
      }

      resource "azurerm_network_interface" "assumed" { # assumed: an apply needs it
        ip_configuration {
          name = "main"
          private_ip_address_allocation = "Dynamic"
          subnet_id = "/subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/example/providers/Microsoft.Network/virtualNetworks/example/subnets/example"
        }
        location = "westeurope" # assumed: required
        name = "example12" # assumed: required
        resource_group_name = "example13" # assumed: required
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
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Error parsing "read" timeout: time: invalid duration "example7"', resource: azurerm_virtual_machine, line: 1, code: 'resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource'}
    planned: [azurerm_network_interface]
    log: |-
      Terraform 1.15.5
      azurerm_network_interface.assumed: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Error parsing "read" timeout: time: invalid duration "example7"
        with azurerm_virtual_machine.example,
        on main.tf line 1: resource "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
