asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "azurerm_virtual_machine" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required
        resource_group_name = "example2" # assumed: required
        timeouts { # assumed: required
          read = one([terraform_data.later_3.output]) # assumed: the edit
        }

      }

      provider "azurerm" {
      }

      resource "terraform_data" "later_3" {
        input = "example4"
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
    planned: [terraform_data, data.azurerm_virtual_machine]
