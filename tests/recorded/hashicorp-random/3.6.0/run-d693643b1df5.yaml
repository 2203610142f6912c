asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }

      resource "random_pet" "it" {
        length = 2
      }

      resource "random_string" "it" {
        length  = 8
        keepers = { pet = random_pet.it.id }
        lower   = false
        upper   = false
        numeric = false
        special = false
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_pet, random_string]
