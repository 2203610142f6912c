asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_password]
