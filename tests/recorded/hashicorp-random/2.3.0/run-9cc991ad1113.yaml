asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
        keepers = tomap({ "a" = "b" })
        length = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.3.0" }
        }
      }
    step2: |
      resource "random_pet" "it" {
        keepers = tomap({ "a" = "bb" }) # assumed: any other value
        length = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.3.0" }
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
        before: '"kiwi"'
        after: (known after apply)
      - path: [keepers, a]
        before: '"b"'
        after: '"bb"'
      forced_by:
      - [keepers]
run 2:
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
        before: '"whale"'
        after: (known after apply)
      - path: [keepers, a]
        before: '"b"'
        after: '"bb"'
      forced_by:
      - [keepers]
