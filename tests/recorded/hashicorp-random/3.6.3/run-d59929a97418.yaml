asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "rev" {
        default = "a"
      }

      resource "random_id" "build" {
        byte_length = 4
        keepers     = { rev = var.rev }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_id]
