asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = { example4 = "example4" } # assumed: required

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
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
  - action: apply
    exit_status: 0
    planned: [time_rotating]
  - action: plan
    exit_status: 0
    planned: [time_rotating]
