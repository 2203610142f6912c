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
    - {summary: Unsupported argument, detail: An argument named "numeric" is not expected here., resource: random_string, line: 6, code: numeric = false}
    log: |-
      Terraform 1.15.5
      Error: Unsupported argument
        on main.tf line 6: numeric = false
      An argument named "numeric" is not expected here.
