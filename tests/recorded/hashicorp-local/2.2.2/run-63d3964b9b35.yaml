asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "local_file" "f" {
        filename = "a.txt"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'open a.txt: no such file or directory', resource: data.local_file, line: 1, code: 'data "local_file" "f" {'}
    planned: [data.local_file]
    log: |-
      Terraform 1.15.5
      data.local_file.f: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: open a.txt: no such file or directory
        with data.local_file.f,
        on main.tf line 1: data "local_file" "f" {
