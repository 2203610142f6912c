asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = {} # assumed: the edit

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
        before: '31'
        after: (known after apply)
      - path: [hour]
        before: '4'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-31T04:01:30Z"'
        after: (known after apply)
      - path: [minute]
        before: '2'
        after: (known after apply)
      - path: [month]
        before: '12'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2026-12-31T04:01:30Z"'
        after: (known after apply)
      - path: [rotation_rfc3339]
        before: '"2026-12-31T04:02:30Z"'
        after: (known after apply)
      - path: [second]
        before: '30'
        after: (known after apply)
      - path: [triggers]
        before: '{}'
      - path: [unix]
        before: '1798689750'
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
        before: '"2026-12-31T04:01:30Z"'
        after: '"2026-12-31T04:01:34Z"'
      - path: [rfc3339]
        before: '"2026-12-31T04:01:30Z"'
        after: '"2026-12-31T04:01:34Z"'
      - path: [rotation_rfc3339]
        before: '"2026-12-31T04:02:30Z"'
        after: '"2026-12-31T04:02:34Z"'
      - path: [second]
        before: '30'
        after: '34'
      - path: [triggers]
        before: '{}'
      - path: [unix]
        before: '1798689750'
        after: '1798689754'
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
