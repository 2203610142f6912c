asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "host" {
        length = 2
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
    step2: |
      resource "random_pet" "host" {
        length = 3 # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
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
    - address: random_pet.host
      resource: random_pet
      action: replace
      differences:
      - path: [id]
        before: '"unbiased-woodcock"'
        after: (known after apply)
      - path: [length]
        before: '2'
        after: '3'
      forced_by:
      - [length]
