asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        a = "example1"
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
  - action: validate
    exit_status: 1
    errors:
    - {summary: Unsupported argument, detail: 'An argument named "a" is not expected here. Did you mean "id"?', resource: local_file, line: 3, code: a = "example1"}
    log: |-
      Error: Unsupported argument
        on main.tf line 3: a = "example1"
      An argument named "a" is not expected here. Did you mean "id"?
