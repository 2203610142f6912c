asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "port" {
        min = 20000
        max = 29999
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_integer]
