asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "random_pet" "name" {
        length = 2
        prefix = "web"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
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
