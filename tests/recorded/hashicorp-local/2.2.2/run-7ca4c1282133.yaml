asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content  = "hello"
      }

      output "it" {
        value = local_file.it.id
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [output.it]
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
    values:
    - {attribute: output.it, address: output.it, text: aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d}
  - action: plan
    exit_status: 0
    planned: [local_file]
    values:
    - {attribute: output.it, address: output.it, text: aaf4c61ddcc5e8a2dabede0f3b482cd9aea9434d}
run 2: *id001
