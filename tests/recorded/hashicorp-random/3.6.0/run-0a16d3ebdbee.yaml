asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "random_pet" "it" {
        prefix = "web"
        length = 2
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_pet]
