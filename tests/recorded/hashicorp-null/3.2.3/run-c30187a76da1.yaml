asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "null_resource" "migrate" {
        triggers = {
          schema = filesha256("${path.module}/schema.sql")
        }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Error in function call, detail: 'Call to function "filesha256" failed: open schema.sql: no such file or directory.', resource: null_resource, line: 3, code: 'schema = filesha256("${path.module}/schema.sql")'}
    log: |-
      Terraform 1.15.5
      Error: Error in function call
        on main.tf line 3: schema = filesha256("${path.module}/schema.sql")
      Call to function "filesha256" failed: open schema.sql: no such file or directory.
