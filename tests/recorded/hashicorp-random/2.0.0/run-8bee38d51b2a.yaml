asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "random_string" "it" {
        length = 8
        special = false
        upper = false
        lower = false
        numeric = false
        keepers = { a = "b" }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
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
    exit_status: 1
    errors:
    - {summary: 'invalid or unknown key: numeric', resource: random_string}
    log: 'Error: random_string.it: : invalid or unknown key: numeric'
