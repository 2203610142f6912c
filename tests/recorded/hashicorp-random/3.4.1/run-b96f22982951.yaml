asked:
  terraform: 1.9.8
  configurations:
    step1: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      resource "random_pet" "this" {
        keepers = {
          env = "prod"
          tag = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_pet]
