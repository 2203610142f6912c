asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 1
        max = 5
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
  - action: apply
    exit_status: 0
    planned: [random_integer]
  - action: plan
    exit_status: 0
    planned: [random_integer]
