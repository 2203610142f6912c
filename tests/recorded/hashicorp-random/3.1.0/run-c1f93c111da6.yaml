asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "s" {
        length = 4
        numeric = true
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: An argument named "numeric" is not expected here., resource: random_string, line: 3, code: numeric = true}
    log: |-
      Error: Unsupported argument
        on main.tf line 3: numeric = true
      An argument named "numeric" is not expected here.
run 2: *id001
