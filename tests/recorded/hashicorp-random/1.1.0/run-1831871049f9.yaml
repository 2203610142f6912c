asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "random_string" "it" {
        length = 4
        lower = false
        upper = false
        numeric = false
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "1.1.0" }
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
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'invalid or unknown key: numeric', resource: random_string}
    log: 'Error: random_string.it: : invalid or unknown key: numeric'
