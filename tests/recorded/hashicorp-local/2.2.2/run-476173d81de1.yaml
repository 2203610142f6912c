asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "w" {
        filename = "a.txt"
        content = "stale-text"
      }
      data "local_file" "it" {
        filename = local_file.w.filename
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
  shows: [content]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file, data.local_file]
    began: true
    values:
    - {attribute: content, address: data.local_file.it, text: stale-text}
    - {attribute: content, address: local_file.w, text: stale-text}
  - action: plan
    exit_status: 0
    planned: [local_file, data.local_file]
    values:
    - {attribute: content, address: data.local_file.it, text: stale-text}
    - {attribute: content, address: local_file.w, text: stale-text}
