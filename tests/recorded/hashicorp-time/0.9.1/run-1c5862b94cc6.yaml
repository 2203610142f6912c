asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "it" {
        rfc3339 = "2020-01-01T00:00:00Z"
        rotation_days = 1
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
    changes:
    - {address: time_rotating.it, resource: time_rotating, action: create}
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
    changes:
    - {address: time_rotating.it, resource: time_rotating, action: create}
run 2: *id001
