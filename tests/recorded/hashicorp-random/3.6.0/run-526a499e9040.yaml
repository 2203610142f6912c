asked:
  terraform: 1.9.8
  configurations:
    step1: |
      variable "digits" {
        type    = bool
        default = false
      }

      resource "random_password" "door" {
        length  = 8
        lower   = false
        upper   = false
        special = false
        numeric = var.digits
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_password]
