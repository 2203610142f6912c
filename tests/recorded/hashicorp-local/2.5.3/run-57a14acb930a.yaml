asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "env" {
        for_each = toset(["blue", "green"])
        filename = "current.env"
        content  = "COLOUR=${each.key}\n"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - {action: apply}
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
    changes:
    - {address: 'local_file.env["blue"]', resource: local_file, action: create}
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: 'local_file.env["green"]', resource: local_file, action: create}
