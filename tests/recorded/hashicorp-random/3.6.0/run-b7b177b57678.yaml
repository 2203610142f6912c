asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {

        length = 8
        # assumed: control
        # assumed: control
        # assumed: control
        # assumed: control
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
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
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: apply
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
run 2: *id001
