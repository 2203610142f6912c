asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
run 2:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
