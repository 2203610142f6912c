asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: plan}
  shows: [id]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_pet]
    changes:
    - {address: random_pet.it, resource: random_pet, action: create}
    values:
    - {attribute: id, address: random_pet.it, text: (known after apply)}
