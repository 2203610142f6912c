asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content  = "hello"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [id]
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
    values:
    - {attribute: id, address: local_file.it, text: aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d}
  - action: plan
    exit_status: 0
    planned: [local_file]
    values:
    - {attribute: id, address: local_file.it, text: aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d}
run 2: *id001
