asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "local_file" "copy" {
        source   = "in.txt"
        filename = "out.txt"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - action: validate
    fixtures:
    - path: in.txt
      value: |
        example
  - {action: plan}
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
