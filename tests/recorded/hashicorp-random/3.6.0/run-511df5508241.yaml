asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 1
        max = 3 # assumed: any other value
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_integer" "it" {
        min = 1
        max = 2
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
    planned: [random_integer]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
  - action: plan
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.it
      resource: random_integer
      action: replace
      differences:
      - path: [id]
        before: '"2"'
        after: (known after apply)
      - path: [max]
        before: '3'
        after: '2'
      - path: [result]
        before: '2'
        after: (known after apply)
      forced_by:
      - [max]
  - action: apply
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.it
      resource: random_integer
      differences:
      - path: [max]
        before: '3'
        after: '2'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
