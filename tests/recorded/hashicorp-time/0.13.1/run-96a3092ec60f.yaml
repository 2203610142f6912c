asked:
  terraform: 1.9.8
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
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_static]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_static]
  - action: apply
    exit_status: 0
    planned: [time_static]
  - action: plan
    exit_status: 0
    planned: [time_static]
