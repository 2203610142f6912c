asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_id" "a" {
        byte_length = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.3.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_id]
