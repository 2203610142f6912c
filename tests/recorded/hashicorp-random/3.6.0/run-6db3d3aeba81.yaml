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
    step2: |
      resource "random_string" "it" {
        length = 9
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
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
        before: '"8[fV4SJh"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '9'
      - path: [result]
        before: '"8[fV4SJh"'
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
        before: '"LedCYVKF"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '9'
      - path: [result]
        before: '"LedCYVKF"'
        after: (known after apply)
      forced_by:
      - [length]
