asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "stack" {
        length = 2
        keepers = {
          env   = "prod"
          owner = "dana"
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_pet]
