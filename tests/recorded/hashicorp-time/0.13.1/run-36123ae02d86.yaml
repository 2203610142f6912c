asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_offset" "expiry" {
        base_rfc3339 = timestamp()
        offset_days  = 90
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_offset]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_offset]
    changes:
    - address: time_offset.expiry
      resource: time_offset
      differences:
      - path: [base_rfc3339]
        before: '"2026-12-30T05:59:19Z"'
        after: (known after apply)
      - path: [day]
        before: '30'
        after: (known after apply)
      - path: [hour]
        before: '5'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-30T05:59:19Z"'
        after: (known after apply)
      - path: [minute]
        before: '59'
        after: (known after apply)
      - path: [month]
        before: '3'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2027-03-30T05:59:19Z"'
        after: (known after apply)
      - path: [second]
        before: '19'
        after: (known after apply)
      - path: [unix]
        before: '1806386359'
        after: (known after apply)
      - path: [year]
        before: '2027'
        after: (known after apply)
  - action: apply
    exit_status: 0
    planned: [time_offset]
    changes:
    - address: time_offset.expiry
      resource: time_offset
      differences:
      - path: [base_rfc3339]
        before: '"2026-12-30T05:59:19Z"'
        after: '"2026-12-30T05:59:20Z"'
      - path: [id]
        before: '"2026-12-30T05:59:19Z"'
        after: '"2026-12-30T05:59:20Z"'
      - path: [rfc3339]
        before: '"2027-03-30T05:59:19Z"'
        after: '"2027-03-30T05:59:20Z"'
      - path: [second]
        before: '19'
        after: '20'
      - path: [unix]
        before: '1806386359'
        after: '1806386360'
    began: true
  - action: plan
    exit_status: 0
    planned: [time_offset]
    changes:
    - address: time_offset.expiry
      resource: time_offset
      differences:
      - path: [base_rfc3339]
        before: '"2026-12-30T05:59:20Z"'
        after: (known after apply)
      - path: [day]
        before: '30'
        after: (known after apply)
      - path: [hour]
        before: '5'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-30T05:59:20Z"'
        after: (known after apply)
      - path: [minute]
        before: '59'
        after: (known after apply)
      - path: [month]
        before: '3'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2027-03-30T05:59:20Z"'
        after: (known after apply)
      - path: [second]
        before: '20'
        after: (known after apply)
      - path: [unix]
        before: '1806386360'
        after: (known after apply)
      - path: [year]
        before: '2027'
        after: (known after apply)
