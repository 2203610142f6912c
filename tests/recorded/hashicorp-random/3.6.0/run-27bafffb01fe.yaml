asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 1
        max = 5
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
    step2: |
      resource "random_integer" "it" {
        min = 9
        max = 5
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
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1: &id001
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
        before: '"4"'
        after: (known after apply)
      - path: [min]
        before: '1'
        after: '9'
      - path: [result]
        before: '4'
        after: (known after apply)
      forced_by:
      - [min]
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 1, code: 'resource "random_integer" "it" {'}
    planned: [random_integer]
    log: |-
      random_integer.it: Creating...
      random_integer.it: Creation errored after 0s
      Error: Create Random Integer Error
        with random_integer.it,
        on main.tf line 1: resource "random_integer" "it" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
run 2: *id001
