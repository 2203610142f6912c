asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "first_port" {
        default = 20000
      }

      variable "last_port" {
        default = 0 # placeholder, every environment sets its own
      }

      resource "random_integer" "port" {
        min = var.first_port
        max = var.last_port
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_integer]
