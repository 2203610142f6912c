asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "it" {
        filename = "f"
        content = "a"
        file_permission = "77"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'bad mode permission: string length should be 3 or 4 digits: 77', resource: local_sensitive_file, line: 4, code: file_permission = "77"}
    log: |-
      Error: bad mode permission: string length should be 3 or 4 digits: 77
        with local_sensitive_file.it,
        on main.tf line 4: file_permission = "77"
run 2: *id001
