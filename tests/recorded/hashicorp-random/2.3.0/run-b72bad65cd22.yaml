asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
        keepers = tomap({ "a" = "b" })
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
