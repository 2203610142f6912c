asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "time_rotating" "lease" {
        rotation_rfc3339 = timeadd(timestamp(), "12h")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.10.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [time_rotating]
