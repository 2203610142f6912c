asked:
  terraform: 1.15.5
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
          random = { source = "hashicorp/random", version = "3.1.0" }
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
    - {summary: Unsupported argument, detail: An argument named "numeric" is not expected here., resource: random_string, line: 5, code: numeric = false}
    log: |-
      Terraform 1.15.5
      Error: Unsupported argument
        on main.tf line 5: numeric = false
      An argument named "numeric" is not expected here.
run 2: *id001
