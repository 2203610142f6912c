asked:
  terraform: 1.3.9
  configurations:
    step1: |
      variable "rotation" {
        default = null
      }

      resource "random_password" "cache" {
        length = 32
        keepers = {
          rotation = var.rotation
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
