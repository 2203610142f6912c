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
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
    step2: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "" # assumed: the edit # assumed: required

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
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Type, detail: 'Attribute rotation_rfc3339 value must be a string in RFC3339 format, got:', resource: time_rotating, line: 2, code: 'rotation_rfc3339 = "" # assumed: the edit # assumed: required'}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Type
        with time_rotating.example,
        on main.tf line 2: rotation_rfc3339 = "" # assumed: the edit # assumed: required
      Attribute rotation_rfc3339 value must be a string in RFC3339 format, got:
