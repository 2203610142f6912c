asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "token" {
        rotation_rfc3339 = timeadd(timestamp(), "2h")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [time_rotating]
