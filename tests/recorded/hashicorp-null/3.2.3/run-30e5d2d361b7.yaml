asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "force" {
        default = true
      }

      resource "null_resource" "sync" {
        triggers = { run = var.force ? timestamp() : "once" }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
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
    - address: null_resource.sync
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"7416037962376342021"'
        after: (known after apply)
      - path: [triggers, run]
        before: '"2026-12-30T05:57:06Z"'
        after: (known after apply)
      forced_by:
      - [triggers]
  - action: apply
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.sync
      resource: null_resource
      differences:
      - path: [id]
        before: '"7416037962376342021"'
        after: '"3921963176624262740"'
      - path: [triggers, run]
        before: '"2026-12-30T05:57:06Z"'
        after: '"2026-12-30T05:57:08Z"'
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.sync
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"3921963176624262740"'
        after: (known after apply)
      - path: [triggers, run]
        before: '"2026-12-30T05:57:08Z"'
        after: (known after apply)
      forced_by:
      - [triggers]
