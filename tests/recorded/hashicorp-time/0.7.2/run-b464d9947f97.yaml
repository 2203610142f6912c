asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_days = 1 # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [time_rotating]
