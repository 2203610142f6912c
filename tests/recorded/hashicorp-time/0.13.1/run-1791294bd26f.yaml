asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_static" "created" {}

      output "created" {
        value = time_static.created.rfc3339
      }

      output "now" {
        value = timestamp()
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
    planned: [time_static]
