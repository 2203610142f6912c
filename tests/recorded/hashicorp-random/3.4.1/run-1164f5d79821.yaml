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
  - {action: apply, role: setup}
  - {action: plan}
  shows: [id]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
    values:
    - {attribute: id, address: random_pet.it, text: devoted-swift}
  - action: plan
    exit_status: 0
    planned: [random_pet]
    values:
    - {attribute: id, address: random_pet.it, text: devoted-swift}
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
    values:
    - {attribute: id, address: random_pet.it, text: driving-antelope}
  - action: plan
    exit_status: 0
    planned: [random_pet]
    values:
    - {attribute: id, address: random_pet.it, text: driving-antelope}
