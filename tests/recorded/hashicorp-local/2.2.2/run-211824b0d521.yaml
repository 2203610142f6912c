asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "motd"
        sensitive_content = "<masked secret>"
        file_permission = "rw-r--r--"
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
    - {summary: 'bad mode permission: string length should be 3 or 4 digits: rw-r--r--', resource: local_file, line: 4, code: file_permission = "rw-r--r--"}
    log: |2-
        on main.tf line 3: sensitive_content = "<masked secret>"
      Use the `local_sensitive_file` resource instead.

      Error: bad mode permission: string length should be 3 or 4 digits: rw-r--r--
        with local_file.it,
        on main.tf line 4: file_permission = "rw-r--r--"
run 2: *id001
