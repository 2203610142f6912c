asked:
  terraform: 1.5.7
  configurations:
    step1: |
      variable "low" {
        type = number
        default = 9
      }



      resource "random_integer" "it" {
        min = var.low
        max = "5"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_integer]
