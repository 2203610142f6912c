asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "svc" {
        length      = 101 # assumed: the reporter's value failed
        min_upper   = 3
        min_numeric = 3
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_password]
