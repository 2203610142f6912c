asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "2103-01-01T00:00:00Z" # assumed: any other value # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
    step2: |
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
    changes:
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [rotation_rfc3339]
        before: '"2103-01-01T00:00:00Z"'
        after: '"2101-01-01T00:00:00Z"'
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    changes:
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [rotation_rfc3339]
        before: '"2103-01-01T00:00:00Z"'
        after: '"2101-01-01T00:00:00Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
