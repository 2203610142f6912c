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
          random = { source = "hashicorp/random", version = "3.6.3" }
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
