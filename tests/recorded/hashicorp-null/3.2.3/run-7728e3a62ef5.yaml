asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "null_resource" "seed" {
        triggers = {
          env = "prod"
        }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [null_resource]
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
