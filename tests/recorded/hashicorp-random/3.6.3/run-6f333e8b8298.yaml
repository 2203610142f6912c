asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "port" {
        min = 20000
        max = 29999
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: import, address: random_integer.port, import_id: '24817'}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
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
