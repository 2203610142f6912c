asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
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
    - summary: Unexpected Format of ID
      detail: |-
        Unexpected format of ID ("2026-12-30T09:02:04Z"), expected
        BASETIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES or
        BASETIMESTAMP,ROTATIONTIMESTAMP
    log: |2-

      Error: Unexpected Format of ID

      Unexpected format of ID ("2026-12-30T09:02:04Z"), expected
      BASETIMESTAMP,YEARS,MONTHS,DAYS,HOURS,MINUTES or
      BASETIMESTAMP,ROTATIONTIMESTAMP
    began: true
