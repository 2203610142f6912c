asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content  = "hello"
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
  shows: [file_permission]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: local_file.it, resource: local_file, action: create}
    values:
    - {attribute: file_permission, address: local_file.it, text: '0777'}
