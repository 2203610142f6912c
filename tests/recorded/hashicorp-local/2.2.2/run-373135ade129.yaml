asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        content = "a"
        lifecycle {
          precondition {
            condition = false
            error_message = "illegal base64 data at input byte 4"
          }
        }
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid precondition expression, detail: 'The condition expression must refer to at least one object from elsewhere in the configuration, or else its result would not be checking anything.', resource: local_file, line: 6, code: condition = false}
    log: |-
      Error: Invalid precondition expression
        on main.tf line 6: condition = false
      The condition expression must refer to at least one object from elsewhere in the configuration, or else its result would not be checking anything.
