asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
        prefix = "web"
        length = 4 # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_pet" "it" {
        prefix = "web"
        length = 2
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
    - address: random_pet.it
      resource: random_pet
      action: replace
      differences:
      - path: [id]
        before: '"web-correctly-humbly-simple-wombat"'
        after: (known after apply)
      - path: [length]
        before: '4'
        after: '2'
      forced_by:
      - [length]
