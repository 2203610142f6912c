asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 1
        max = 2
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: destroy
    exit_status: 0
    planned: [random_integer]
    began: true
