asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "quarter" {
        rfc3339       = "2021-01-01T00:00:00Z"
        rotation_days = 90
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [time_rotating]
