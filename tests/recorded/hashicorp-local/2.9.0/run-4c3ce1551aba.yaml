asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {

        filename = "a.txt"
        content_base64 = "aGVs_G8="
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: Create local file error
      detail: |-
        An unexpected error occurred while parsing local file content

        +Original Error: illegal base64 data at input byte 4
      resource: local_file
      line: 1
      code: resource "local_file" "a" {
    planned: [local_file]
    log: |-
      Error: Create local file error
        with local_file.a,
        on main.tf line 1: resource "local_file" "a" {
      An unexpected error occurred while parsing local file content

      +Original Error: illegal base64 data at input byte 4
    began: true
