asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = { example4 = "example4" } # assumed: required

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
        triggers = { example5 = "example5" } # assumed: any other value # assumed: required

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
    changes:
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
        before: '"2026-12-30T12:07:35Z"'
        after: (known after apply)
      - path: [minute]
        before: '8'
        after: (known after apply)
      - path: [month]
        before: '12'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2026-12-30T12:07:35Z"'
        after: (known after apply)
      - path: [rotation_rfc3339]
        before: '"2026-12-30T12:08:35Z"'
        after: (known after apply)
      - path: [second]
        before: '35'
        after: (known after apply)
      - path: [triggers, example4]
        before: '"example4"'
      - path: [triggers, example5]
        after: '"example5"'
      - path: [unix]
        before: '1798632515'
        after: (known after apply)
      - path: [year]
        before: '2026'
        after: (known after apply)
      forced_by:
      - [triggers]
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    changes:
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [id]
        before: '"2026-12-30T12:07:35Z"'
        after: '"2026-12-30T12:07:37Z"'
      - path: [rfc3339]
        before: '"2026-12-30T12:07:35Z"'
        after: '"2026-12-30T12:07:37Z"'
      - path: [rotation_rfc3339]
        before: '"2026-12-30T12:08:35Z"'
        after: '"2026-12-30T12:08:37Z"'
      - path: [second]
        before: '35'
        after: '37'
      - path: [triggers, example4]
        before: '"example4"'
      - path: [triggers, example5]
        after: '"example5"'
      - path: [unix]
        before: '1798632515'
        after: '1798632517'
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
