asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        rotation_rfc3339 = "2102-01-01T00:00:00Z" # assumed: required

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
        rotation_minutes = 1 # assumed: required
        rotation_rfc3339 = "2104-01-01T00:00:00Z" # assumed: any other value # assumed: required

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
      - path: [rotation_rfc3339]
        before: '"2102-01-01T00:00:00Z"'
        after: '"2104-01-01T00:00:00Z"'
      - path: [unix]
        before: '4165516800'
        after: '4228588800'
      - path: [year]
        before: '2102'
        after: '2104'
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    changes: *id001
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
