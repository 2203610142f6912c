asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_id" "bucket" {
        byte_length = 6
        keepers = {
          salt = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_id]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_id]
