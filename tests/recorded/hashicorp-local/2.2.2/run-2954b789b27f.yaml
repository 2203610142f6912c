asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content  = "hello"
      }

      output "it" {
        value = local_file.it.content
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: plan}
  shows: [output.it]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: local_file.it, resource: local_file, action: create}
    values:
    - {attribute: output.it, address: output.it, text: hello}
