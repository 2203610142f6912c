asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        source = "illegal base64 data at input byte 4"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - action: apply
    fixtures:
    - path: illegal base64 data at input byte 4
      value: |
        example
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: apply
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
