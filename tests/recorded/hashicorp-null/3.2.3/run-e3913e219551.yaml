asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "null_resource" "migrate" {
        triggers = { schema = "41" }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
    step2: |
      resource "null_resource" "migrate" {
        triggers = { schema = "42" } # assumed: the edit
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
  - {action: plan, role: control}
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
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.migrate
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"762244591467916392"'
        after: (known after apply)
      - path: [triggers, schema]
        before: '"41"'
        after: '"42"'
      forced_by:
      - [triggers]
  - action: apply
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.migrate
      resource: null_resource
      differences:
      - path: [id]
        before: '"762244591467916392"'
        after: '"5423845509970301533"'
      - path: [triggers, schema]
        before: '"41"'
        after: '"42"'
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
