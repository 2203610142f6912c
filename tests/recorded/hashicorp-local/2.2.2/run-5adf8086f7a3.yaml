asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
        file_permission = local.assumed_var_mode # assumed: refers to a placeholder
      }

      provider "local" {
      }

      locals {
        assumed_var_mode = jsondecode(terraform_data.unknown.id) # assumed: placeholder for var.mode
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [terraform_data, local_file]
