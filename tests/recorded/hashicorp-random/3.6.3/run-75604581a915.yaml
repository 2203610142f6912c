asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "svc" {
        length      = 4
        min_upper   = 3
        min_numeric = 3
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Value, detail: 'Attribute length value must be at least sum of min_upper + min_lower + min_numeric + min_special, got: 4', resource: random_password, line: 2, code: length      = 4}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Value
        with random_password.svc,
        on main.tf line 2: length      = 4
      Attribute length value must be at least sum of min_upper + min_lower + min_numeric + min_special, got: 4
