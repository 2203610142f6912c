asked:
  terraform: 1.15.5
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
  - action: validate
    fixtures:
    - path: illegal base64 data at input byte 4
      value: |
        example
  - {action: plan}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
