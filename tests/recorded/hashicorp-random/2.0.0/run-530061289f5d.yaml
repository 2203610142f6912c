asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "random_string" "it" {
        length = 4
        lower = false
        upper = false
        # assumed: numeric in random_string.it left out: it blocked the run
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.0.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - {action: apply, exit_status: 0, began: true}
  - {action: plan, exit_status: 0}
  - {action: apply, exit_status: 0}
  - {action: plan, exit_status: 0}
