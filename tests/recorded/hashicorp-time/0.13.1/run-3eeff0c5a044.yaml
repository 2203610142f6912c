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
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [time_sleep]
