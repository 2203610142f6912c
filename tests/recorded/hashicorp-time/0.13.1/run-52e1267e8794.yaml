asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_offset" "expiry" {
        offset_days = 30
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_offset]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_offset]
