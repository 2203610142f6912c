asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [null_resource]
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
        before: '"5784319567013829644"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"2026-12-30T05:55:31Z"'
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
        before: '"5784319567013829644"'
        after: '"4983899512632941564"'
      - path: [triggers, release]
        before: '"2026-12-30T05:55:31Z"'
        after: '"2026-12-30T05:55:32Z"'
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
        before: '"4983899512632941564"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"2026-12-30T05:55:32Z"'
        after: (known after apply)
      forced_by:
      - [triggers]
