asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "bad" {
        min = 2
        max = 1
      }

      resource "random_integer" "good" {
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 1, code: 'resource "random_integer" "bad" {'}
    planned: [random_integer]
    log: |-
      random_integer.bad: Creating...
      random_integer.bad: Creation errored after 0s
      Error: Create Random Integer Error
        with random_integer.bad,
        on main.tf line 1: resource "random_integer" "bad" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 1, code: 'resource "random_integer" "bad" {'}
    planned: [random_integer]
    log: |-
      random_integer.bad: Creating...
      random_integer.bad: Creation errored after 1s
      Error: Create Random Integer Error
        with random_integer.bad,
        on main.tf line 1: resource "random_integer" "bad" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
