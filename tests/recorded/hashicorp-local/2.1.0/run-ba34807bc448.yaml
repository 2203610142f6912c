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
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
