asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {

        length = 8
        special = false
        upper = false
        lower = false
        numeric = false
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
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Combination, detail: 'At least one attribute out of [special,upper,lower,numeric] must be specified as true', resource: random_string, line: 7, code: numeric = false}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Combination
        with random_string.it,
        on main.tf line 7: numeric = false
      At least one attribute out of [special,upper,lower,numeric] must be specified as true
run 2: *id001
