asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {
        length = 4
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: import, address: random_string.it, import_id: abcd}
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
        before: '"abcd"'
        after: (known after apply)
      - path: [result]
        before: '"abcd"'
        after: (known after apply)
      - path: [special]
        before: 'true'
        after: 'false'
      forced_by:
      - [special]
run 2: *id001
