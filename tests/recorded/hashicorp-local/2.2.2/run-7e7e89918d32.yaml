asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }

      resource "local_file" "a" {
        filename       = "a.txt"
        content_base64 = "aGVs_G8="
      }
  steps:
  - {action: apply}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: illegal base64 data at input byte 4, resource: local_file, line: 7, code: 'resource "local_file" "a" {'}
    planned: [local_file]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      local_file.a: Creating...
      local_file.a: Creation errored after 0s
      Error: illegal base64 data at input byte 4
        with local_file.a,
        on main.tf line 7: resource "local_file" "a" {
    began: true
run 2: *id001
