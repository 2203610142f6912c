asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        triggers = { example1 = "example1" } # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Missing Attribute Configuration, detail: 'At least one of these attributes must be configured: [rotation_minutes,rotation_hours,rotation_days,rotation_months,rotation_years,rotation_rfc3339]', resource: time_rotating, line: 1, code: 'resource "time_rotating" "example" { # assumed: the report gives no whole resource'}
    log: |-
      Terraform 1.15.5
      Error: Missing Attribute Configuration
        with time_rotating.example,
        on main.tf line 1: resource "time_rotating" "example" { # assumed: the report gives no whole resource
      At least one of these attributes must be configured: [rotation_minutes,rotation_hours,rotation_days,rotation_months,rotation_years,rotation_rfc3339]
