asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "a" {
        length = 0
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.9.0" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Value, detail: 'Attribute length value must be at least 1, got: 0', resource: random_string, line: 2, code: length = 0}
    log: |-
      Error: Invalid Attribute Value
        with random_string.a,
        on main.tf line 2: length = 0
      Attribute length value must be at least 1, got: 0
run 2: *id001
