asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "seed" {
        min = 0
        max = 9223372036854775807
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_integer]
