asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "size" {
        default = 8
      }

      resource "random_string" "id" {
        length  = 8
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
    step2: |
      variable "size" {
        default = 8
      }

      resource "random_string" "id" {
        length  = 12
        special = false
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
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.id
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"b9xGcQPI"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '12'
      - path: [result]
        before: '"b9xGcQPI"'
        after: (known after apply)
      forced_by:
      - [length]
