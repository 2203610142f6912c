asked:
  terraform: 1.15.5
  configurations:
    step1: |2


      resource "random_string" "it" {
        length = 8
        digits = false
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "digits" is not expected here., resource: random_string, line: 5, code: digits = false}
    log: |-
      Error: Unsupported argument
        on main.tf line 5: digits = false
      An argument named "digits" is not expected here.
