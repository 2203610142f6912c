asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = strrev("elif siht fo etats eht ni }0 ,srepeek{gnirts][ :tes ot sserdda dilavnI")
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'bad mode permission: string length should be 3 or 4 digits: Invalid address to set: []string{keepers, 0} in the state of this file', resource: local_file, line: 4, code: 'file_permission = strrev("elif siht fo etats eht ni }0 ,srepeek{gnirts][ :tes ot sserdda dilavnI")'}
    log: |-
      Error: bad mode permission: string length should be 3 or 4 digits: Invalid address to set: []string{keepers, 0} in the state of this file
        with local_file.it,
        on main.tf line 4: file_permission = strrev("elif siht fo etats eht ni }0 ,srepeek{gnirts][ :tes ot sserdda dilavnI")
run 2: *id001
