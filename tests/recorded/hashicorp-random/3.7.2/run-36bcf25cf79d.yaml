asked:
  terraform: 1.15.5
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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_pet]
