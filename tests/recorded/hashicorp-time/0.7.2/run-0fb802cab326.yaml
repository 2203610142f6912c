asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: '"rotation_minutes": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"rotation_days": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"rotation_rfc3339": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"rotation_hours": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"rotation_months": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    - {summary: Missing required argument, detail: '"rotation_years": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    log: |-
      "rotation_months": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified

      Error: Missing required argument
        with time_rotating.example,
        on main.tf line 1: resource "time_rotating" "example" { # assumed: the report gives no whole resource
      "rotation_years": one of `rotation_days,rotation_hours,rotation_minutes,rotation_months,rotation_rfc3339,rotation_years` must be specified
