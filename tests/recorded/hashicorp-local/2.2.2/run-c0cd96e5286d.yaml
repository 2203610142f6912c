asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "local_file" "example" { # assumed: the report gives no whole resource
        filename = "example-filename" # assumed: a made-up path # assumed: required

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
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'open example-filename: no such file or directory', resource: data.local_file, line: 1, code: 'data "local_file" "example" { # assumed: the report gives no whole resource'}
    planned: [data.local_file]
    log: |-
      Terraform 1.15.5
      data.local_file.example: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: open example-filename: no such file or directory
        with data.local_file.example,
        on main.tf line 1: data "local_file" "example" { # assumed: the report gives no whole resource
