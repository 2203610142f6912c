asked:
  terraform: 1.8.5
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
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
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
  - action: apply
    exit_status: 0
    planned: [random_pet]
  - action: plan
    exit_status: 0
    planned: [random_pet]
