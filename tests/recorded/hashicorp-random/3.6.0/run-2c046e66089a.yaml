asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {
        length = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
  steps:
  - {action: import, role: setup, address: random_string.it, import_id: abc}
  - {action: plan}
run 1: &id001
  steps:
  - {action: import, exit_status: 0, began: true}
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.it
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"abc"'
        after: (known after apply)
      - path: [length]
        before: '3'
        after: '8'
      - path: [result]
        before: '"abc"'
        after: (known after apply)
      forced_by:
      - [length]
run 2: *id001
