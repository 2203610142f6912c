asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "2101-01-01T00:00:00Z" # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
  steps:
  - {action: apply}
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: destroy
    exit_status: 0
    planned: [time_rotating]
    began: true
