asked:
  terraform: 1.5.7
  configurations:
    step1: |
      variable "size" {
        type    = number
        default = 32
      }

      resource "random_password" "signing" {
        length  = var.size
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.5.0" }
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
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - action: apply
    exit_status: 0
    planned: [random_password]
  - action: plan
    exit_status: 0
    planned: [random_password]
