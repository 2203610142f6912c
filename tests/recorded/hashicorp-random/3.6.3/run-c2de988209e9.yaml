asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "suffix" {
        length  = 6
        special = false
        upper   = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, address: random_string.suffix, import_id: '{id}'}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - {action: import, exit_status: 0, began: true}
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.suffix
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"9udk6r"'
        after: (known after apply)
      - path: [result]
        before: '"9udk6r"'
        after: (known after apply)
      - path: [special]
        before: 'true'
        after: 'false'
      - path: [upper]
        before: 'true'
        after: 'false'
      forced_by:
      - [upper]
      - [special]
