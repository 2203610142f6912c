asked:
  terraform: 0.13.7
  configurations:
    step1: |
      resource "random_pet" "it" {
        keepers = map("a", "b")
        length = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.3.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_pet]
    changes:
    - {address: random_pet.it, resource: random_pet, action: create}
