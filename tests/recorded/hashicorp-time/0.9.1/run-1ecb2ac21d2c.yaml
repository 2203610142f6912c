asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "a" {}

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Missing Attribute Configuration, detail: 'At least one of these attributes must be configured: [rotation_minutes,rotation_hours,rotation_days,rotation_months,rotation_years,rotation_rfc3339]', resource: time_rotating, line: 1, code: 'resource "time_rotating" "a" {}'}
    log: |-
      Error: Missing Attribute Configuration
        with time_rotating.a,
        on main.tf line 1: resource "time_rotating" "a" {}
      At least one of these attributes must be configured: [rotation_minutes,rotation_hours,rotation_days,rotation_months,rotation_years,rotation_rfc3339]
