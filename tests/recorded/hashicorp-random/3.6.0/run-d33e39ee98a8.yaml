asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "digits" {
        default = true
      }

      resource "random_string" "code" {
        length  = 10
        upper   = false
        lower   = false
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
    planned: [random_string]
