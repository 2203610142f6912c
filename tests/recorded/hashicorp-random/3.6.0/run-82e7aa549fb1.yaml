asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
        prefix = plantimestamp()
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_pet]
    changes:
    - address: random_pet.it
      resource: random_pet
      action: replace
      differences:
      - path: [id]
        before: '"2026-12-31T08:29:48Z-capital-liger"'
        after: (known after apply)
      - path: [prefix]
        before: '"2026-12-31T08:29:48Z"'
        after: '"2026-12-31T08:29:49Z"'
      forced_by:
      - [prefix]
