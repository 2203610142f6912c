asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "pin" {
        length  = 6
        lower   = true
        upper   = true
        special = true
        numeric = true
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_string" "pin" {
        length  = 6
        lower   = false # assumed: the edit
        upper   = true
        special = true
        numeric = true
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
  - {action: apply, configuration: step2}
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
    - address: random_string.pin
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"y7r0%)"'
        after: (known after apply)
      - path: [lower]
        before: 'true'
        after: 'false'
      - path: [result]
        before: '"y7r0%)"'
        after: (known after apply)
      forced_by:
      - [lower]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.pin
      resource: random_string
      differences:
      - path: [id]
        before: '"y7r0%)"'
        after: '")G_}$X"'
      - path: [lower]
        before: 'true'
        after: 'false'
      - path: [result]
        before: '"y7r0%)"'
        after: '")G_}$X"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
