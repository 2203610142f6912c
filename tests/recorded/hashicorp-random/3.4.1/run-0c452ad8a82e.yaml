asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_id" "bucket" {
        byte_length = 4
        keepers     = { owner = null }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_id]
