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
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: apply
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
