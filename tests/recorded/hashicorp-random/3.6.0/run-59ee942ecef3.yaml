asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 0 # assumed: the edit # assumed: required

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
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
    - {summary: Invalid Attribute Value, detail: 'Attribute length value must be at least 1, got: 0', resource: random_string, line: 2, code: 'length = 0 # assumed: the edit # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Value
        with random_string.example,
        on main.tf line 2: length = 0 # assumed: the edit # assumed: required
      Attribute length value must be at least 1, got: 0
