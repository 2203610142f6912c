asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "time_sleep" "wait" {
        create_duration = "2s"
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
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
    exit_status: 0
    planned: [time_sleep]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_sleep]
  - action: apply
    exit_status: 0
    planned: [time_sleep]
  - action: plan
    exit_status: 0
    planned: [time_sleep]
