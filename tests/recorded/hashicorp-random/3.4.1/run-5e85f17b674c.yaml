asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      resource "random_id" "node" {
        byte_length = 8
        keepers = {
          pool = "blue"
          ami  = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      resource "random_id" "node" {
        byte_length = 8
        keepers = {
          pool = "blue"
          ami  = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_id]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_id]
  - action: plan
    exit_status: 0
    planned: [random_id]
    changes:
    - address: random_id.node
      resource: random_id
      action: replace
      differences:
      - path: [b64_std]
        before: '"S1kI2ji3iJc="'
        after: (known after apply)
      - path: [b64_url]
        before: '"S1kI2ji3iJc"'
        after: (known after apply)
      - path: [dec]
        before: '"5429380559119288471"'
        after: (known after apply)
      - path: [hex]
        before: '"4b5908da38b78897"'
        after: (known after apply)
      - path: [id]
        before: '"S1kI2ji3iJc"'
        after: (known after apply)
      - path: [keepers]
        before: '{"pool": "blue"}'
        after: '{"ami": null, "pool": "blue"}'
      forced_by:
      - [keepers]
