asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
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
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Value, detail: 'Attribute length value must be at least 1, got: 0', resource: random_string, line: 2, code: 'length = 0 # assumed: the edit # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Value
        with random_string.example,
        on main.tf line 2: length = 0 # assumed: the edit # assumed: required
      Attribute length value must be at least 1, got: 0
