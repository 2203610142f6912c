asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_sleep" "it" {
        create_duration = "1h"
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: -9
    planned: [time_sleep]
    log: |-
      Terraform 1.15.5
      time_sleep.it: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      time_sleep.it: Creating...
    began: true
    stalled: true
    stall:
      kind: blocked
      seconds: 2.0
      addresses: [time_sleep.it]
