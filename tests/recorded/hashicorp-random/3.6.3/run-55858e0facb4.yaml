asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "suffix" {
        length  = 6
        special = false
        upper   = false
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
    planned: [random_string]
