asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "first_port" {
        default = 20000
      }

      variable "last_port" {
        default = 0 # placeholder, every environment sets its own
      }

      resource "random_integer" "port" {
        min = var.first_port
        max = var.last_port
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.1" }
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
    - {summary: Create Random Integer Error, detail: The minimum (min) value needs to be smaller than or equal to maximum (max) value., resource: random_integer, line: 9, code: 'resource "random_integer" "port" {'}
    planned: [random_integer]
    log: |-
      random_integer.port: Creating...
      random_integer.port: Creation errored after 0s
      Error: Create Random Integer Error
        with random_integer.port,
        on main.tf line 9: resource "random_integer" "port" {
      The minimum (min) value needs to be smaller than or equal to maximum (max) value.
    began: true
