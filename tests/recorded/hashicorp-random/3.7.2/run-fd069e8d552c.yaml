asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_shuffle" "example" { # assumed: the report gives no whole resource
        input = ["example1"] # assumed: required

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
    planned: [random_shuffle]
