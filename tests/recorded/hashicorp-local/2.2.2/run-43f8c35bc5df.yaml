asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "marker" {
          nonsense = 1
      filename = "/srv/app/.provisioned"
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
    - {summary: Unsupported argument, detail: An argument named "nonsense" is not expected here., resource: local_file, line: 2, code: nonsense = 1}
    log: |-
      Error: Unsupported argument
        on main.tf line 2: nonsense = 1
      An argument named "nonsense" is not expected here.
