asked:
  terraform: 1.9.8
  configurations:
    step1: |
      variable "words" {
        type    = number
        default = 2
      }

      resource "random_pet" "host" {
        length = var.words
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_pet]
  - action: apply
    exit_status: 0
    planned: [random_pet]
  - action: plan
    exit_status: 0
    planned: [random_pet]
