asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "random_pet" "it" {
        prefix = "web"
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
        length = 3 # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    contrast: |
      resource "random_pet" "it" {
        prefix = "webb" # assumed: any other value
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
  - {action: plan, configuration: contrast, role: contrast}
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
        before: '"web-prepared-coral"'
        after: (known after apply)
      - path: [length]
        before: '2'
        after: '3'
      forced_by:
      - [length]
  - action: plan
    exit_status: 0
    planned: [random_pet]
    changes:
    - address: random_pet.it
      resource: random_pet
      action: replace
      differences:
      - path: [id]
        before: '"web-prepared-coral"'
        after: (known after apply)
      - path: [prefix]
        before: '"web"'
        after: '"webb"'
      forced_by:
      - [prefix]
