asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 0
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Value, detail: 'Attribute length value must be at least 1, got: 0', resource: random_password, line: 2, code: length = 0}
    log: |-
      Error: Invalid Attribute Value
        with random_password.it,
        on main.tf line 2: length = 0
      Attribute length value must be at least 1, got: 0
run 2: *id001
