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
  - {action: apply, role: setup}
  - {action: plan}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_sleep]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_sleep]
