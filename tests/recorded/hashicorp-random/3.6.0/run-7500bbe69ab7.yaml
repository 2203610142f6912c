asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {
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
      resource "random_string" "it" {
        length = 8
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
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.it
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"J5@J"'
        after: (known after apply)
      - path: [length]
        before: '4'
        after: '8'
      - path: [result]
        before: '"J5@J"'
        after: (known after apply)
      forced_by:
      - [length]
run 2:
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
    - address: random_string.it
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"*nK@"'
        after: (known after apply)
      - path: [length]
        before: '4'
        after: '8'
      - path: [result]
        before: '"*nK@"'
        after: (known after apply)
      forced_by:
      - [length]
