asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "06${10 + 3}"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [file_permission]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
    values:
    - {attribute: file_permission, address: local_file.it, text: '0613'}
  - action: plan
    exit_status: 0
    planned: [local_file]
    values:
    - {attribute: file_permission, address: local_file.it, text: '0613'}
