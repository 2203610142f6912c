asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "database" {
        length = 24

        keepers = {
          rotation = var.rotation # null until someone asks for a new password
        }
      }

      provider "random" {
      }

      variable "rotation" {
        default = "example1" # assumed: placeholder for var.rotation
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
