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
    step2: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = { key = one([terraform_data.later_1.output]) } # assumed: the edit

      }

      provider "time" {
      }

      resource "terraform_data" "later_1" {
        input = "example2"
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
    planned: [time_rotating, terraform_data]
    changes:
    - {address: terraform_data.later_1, resource: terraform_data, action: create}
    - address: time_rotating.example
      resource: time_rotating
      action: replace
      differences:
      - path: [day]
        before: '30'
        after: (known after apply)
      - path: [hour]
        before: '12'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-30T12:07:26Z"'
        after: (known after apply)
      - path: [minute]
        before: '8'
        after: (known after apply)
      - path: [month]
        before: '12'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2026-12-30T12:07:26Z"'
        after: (known after apply)
      - path: [rotation_rfc3339]
        before: '"2026-12-30T12:08:26Z"'
        after: (known after apply)
      - path: [second]
        before: '26'
        after: (known after apply)
      - path: [triggers, key]
        after: (known after apply)
      - path: [unix]
        before: '1798632506'
        after: (known after apply)
      - path: [year]
        before: '2026'
        after: (known after apply)
      forced_by:
      - [triggers]
  - action: apply
    exit_status: 0
    planned: [time_rotating, terraform_data]
    changes:
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [id]
        before: '"2026-12-30T12:07:26Z"'
        after: '"2026-12-30T12:07:27Z"'
      - path: [rfc3339]
        before: '"2026-12-30T12:07:26Z"'
        after: '"2026-12-30T12:07:27Z"'
      - path: [rotation_rfc3339]
        before: '"2026-12-30T12:08:26Z"'
        after: '"2026-12-30T12:08:27Z"'
      - path: [second]
        before: '26'
        after: '27'
      - path: [triggers, key]
        after: '"example2"'
      - path: [unix]
        before: '1798632506'
        after: '1798632507'
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, time_rotating]
