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
