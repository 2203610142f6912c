asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 1
        max = 5
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, role: setup, address: random_integer.it}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
  - action: import
    exit_status: 1
    errors:
    - summary: Import Random Integer Error
      detail: |-
        Invalid import usage: expecting {result},{min},{max} or
        {result},{min},{max},{seed}
    log: |2-


      Error: Import Random Integer Error

      Invalid import usage: expecting {result},{min},{max} or
      {result},{min},{max},{seed}
    began: true
run 2: *id001
