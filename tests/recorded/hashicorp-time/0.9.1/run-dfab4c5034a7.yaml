asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_sleep" "it" {
        destroy_duration = "1h"
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: apply}
  - {action: destroy}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_sleep]
    began: true
  - action: destroy
    exit_status: -9
    planned: [time_sleep]
    log: |-
      Terraform 1.15.5
      time_sleep.it: Refreshing state... [id=2026-12-30T09:06:10Z]
      time_sleep.it: Refresh complete [id=2026-12-30T09:06:10Z]
      time_sleep.it: Plan to delete
      Plan: 0 to add, 0 to change, 1 to destroy.
      time_sleep.it: Destroying... [id=2026-12-30T09:06:10Z]
    began: true
    stalled: true
    stall:
      kind: blocked
      seconds: 2.0
      addresses: [time_sleep.it]
