asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      resource "random_pet" "this" {
        keepers = {
          env = "prod"
          tag = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
    step2: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      resource "random_pet" "this" {
        # assumed: keepers is not there in this step
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_pet]
  - action: plan
    exit_status: 0
    planned: [random_pet]
    changes:
    - address: random_pet.this
      resource: random_pet
      action: replace
      differences:
      - path: [id]
        before: '"dashing-mutt"'
        after: (known after apply)
      - path: [keepers, env]
        before: '"prod"'
      forced_by:
      - [keepers]
