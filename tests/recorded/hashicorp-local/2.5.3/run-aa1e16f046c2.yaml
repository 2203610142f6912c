asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "a" {
        filename = "."
        content_base64 = "PG1hc2tlZCBlbmNvZGVkIHNlY3JldD4="
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: Create local sensitive file error
      detail: |-
        An unexpected error occurred while writing the file

        +Original Error: open .: is a directory
      resource: local_sensitive_file
      line: 1
      code: resource "local_sensitive_file" "a" {
    planned: [local_sensitive_file]
    log: |-
      Error: Create local sensitive file error
        with local_sensitive_file.a,
        on main.tf line 1: resource "local_sensitive_file" "a" {
      An unexpected error occurred while writing the file

      +Original Error: open .: is a directory
    began: true
run 2: *id001
