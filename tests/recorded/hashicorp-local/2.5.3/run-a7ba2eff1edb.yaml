asked:
  terraform: 1.15.5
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
  - action: apply
    fixtures:
    - path: in.txt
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
