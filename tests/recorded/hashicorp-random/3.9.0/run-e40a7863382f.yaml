asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "random_id" "a" {
        byte_length = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.9.0" }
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
    planned: [random_id]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_id]
  - action: apply
    exit_status: 0
    planned: [random_id]
  - action: plan
    exit_status: 0
    planned: [random_id]
