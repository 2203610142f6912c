asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "marker" {
          filename = "/srv/app/.provisioned"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
  steps:
  - {action: plan}
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
