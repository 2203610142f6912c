asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "null_resource" "notify" {
        triggers = {
          release = "2024.06"
        }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.4" }
        }
      }
    step2: |
      resource "null_resource" "notify" {
        triggers = {
          release = timestamp()
        }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.4" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [null_resource]
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
  - action: apply
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.notify
      resource: null_resource
      differences:
      - path: [id]
        before: '"4348715793901789480"'
        after: '"5771137273451555228"'
      - path: [triggers, release]
        before: '"2024.06"'
        after: '"2026-12-30T05:55:34Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.notify
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"5771137273451555228"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"2026-12-30T05:55:34Z"'
        after: (known after apply)
      forced_by:
      - [triggers]
  - action: apply
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.notify
      resource: null_resource
      differences:
      - path: [id]
        before: '"5771137273451555228"'
        after: '"1564151191134811111"'
      - path: [triggers, release]
        before: '"2026-12-30T05:55:34Z"'
        after: '"2026-12-30T05:55:35Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.notify
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"1564151191134811111"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"2026-12-30T05:55:35Z"'
        after: (known after apply)
      forced_by:
      - [triggers]
