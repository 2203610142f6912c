asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 10
        max = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1: &id001
  steps:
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
run 3: *id001
