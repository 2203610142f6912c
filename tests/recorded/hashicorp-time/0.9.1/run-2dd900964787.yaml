asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        # assumed: rotation_rfc3339 is not there in this step # assumed: required
        rotation_minutes = 3 # assumed: required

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
        rotation_rfc3339 = "2101-01-01T00:00:00Z" # assumed: required
        rotation_minutes = 3 # assumed: required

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
    exit_status: 0
    planned: [time_rotating]
    changes: &id001
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [day]
        before: '30'
        after: '1'
      - path: [hour]
        before: '9'
        after: '0'
      - path: [minute]
        before: '15'
        after: '0'
      - path: [month]
        before: '12'
        after: '1'
      - path: [rotation_rfc3339]
        before: '"2026-12-30T09:15:41Z"'
        after: '"2101-01-01T00:00:00Z"'
      - path: [second]
        before: '41'
        after: '0'
      - path: [unix]
        before: '1798622141'
        after: '4133980800'
      - path: [year]
        before: '2026'
        after: '2101'
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    changes: *id001
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
