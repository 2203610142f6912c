asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "slot" {
        min = 10
        max = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (minVal) value needs to be smaller than or equal to maximum (maxVal) value., resource: random_integer, line: 1, code: 'resource "random_integer" "slot" {'}
    planned: [random_integer]
    log: |-
      random_integer.slot: Creating...
      random_integer.slot: Creation errored after 0s
      Error: Create Random Integer Error
        with random_integer.slot,
        on main.tf line 1: resource "random_integer" "slot" {
      The minimum (minVal) value needs to be smaller than or equal to maximum (maxVal) value.
    began: true
