asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        rotation_rfc3339 = "" # assumed: the edit

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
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
    - {summary: Invalid Attribute Type, detail: 'Attribute rotation_rfc3339 value must be a string in RFC3339 format, got:', resource: time_rotating, line: 3, code: 'rotation_rfc3339 = "" # assumed: the edit'}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Type
        with time_rotating.example,
        on main.tf line 3: rotation_rfc3339 = "" # assumed: the edit
      Attribute rotation_rfc3339 value must be a string in RFC3339 format, got:
