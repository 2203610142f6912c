asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }

      resource "local_file" "other" {
        filename = "b.txt"
        content  = "b"
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [id]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
    values:
    - {attribute: id, address: local_file.other, text: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98}
  - action: plan
    exit_status: 0
    planned: [local_file]
    values:
    - {attribute: id, address: local_file.other, text: e9d71f5ee7c92d6dc9e92ffdad17b8bd49418f98}
