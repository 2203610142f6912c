asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "random_string" "first" {
        length = 8
      }

      resource "random_string" "second" {
        length = 16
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
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
