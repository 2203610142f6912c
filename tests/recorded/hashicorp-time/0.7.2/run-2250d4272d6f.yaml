asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "2101-01-01T00:00:00Z" # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, address: time_rotating.example, import_id: '{id}'}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
  - action: import
    exit_status: 1
    errors:
    - {summary: 'Unexpected format of ID ("2026-12-30T12:06:59Z"), expected BASETIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES or BASETIMESTAMP,ROTATIONTIMESTAMP'}
    log: |-
      time_rotating.example: Importing from ID "2026-12-30T12:06:59Z"...


      Error: Unexpected format of ID ("2026-12-30T12:06:59Z"), expected BASETIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES or BASETIMESTAMP,ROTATIONTIMESTAMP
    began: true
