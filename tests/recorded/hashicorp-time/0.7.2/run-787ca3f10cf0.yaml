asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "" # assumed: the edit # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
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
    - {summary: 'expected "rotation_rfc3339" to be a valid RFC3339 date, got "": parsing time "" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "2006"', resource: time_rotating, line: 2, code: 'rotation_rfc3339 = "" # assumed: the edit # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: expected "rotation_rfc3339" to be a valid RFC3339 date, got "": parsing time "" as "2006-01-02T15:04:05Z07:00": cannot parse "" as "2006"
        with time_rotating.example,
        on main.tf line 2: rotation_rfc3339 = "" # assumed: the edit # assumed: required
