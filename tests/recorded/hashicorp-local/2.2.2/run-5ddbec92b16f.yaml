asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a${count.index}"
        count = 2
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
  - {action: apply, role: setup}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: 'local_file.it[1]', resource: local_file, action: create}
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: 'local_file.it[0]', resource: local_file, action: create}
run 2: *id001
