asked:
  terraform: 1.5.7
  configurations:
    step1: |
      variable "letters" {
        default = true
      }

      variable "digits" {
        default = true
      }

      resource "random_string" "tag" {
        length  = 5
        upper   = var.letters
        lower   = var.letters
        numeric = var.digits
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.5.1" }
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
