asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 2
        max = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_integer]
