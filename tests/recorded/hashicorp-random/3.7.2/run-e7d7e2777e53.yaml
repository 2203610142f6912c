asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_shuffle" "example" { # assumed: the report gives no whole resource
        input = ["example1"] # assumed: required

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
    step2: |
      resource "random_shuffle" "example" { # assumed: the report gives no whole resource
        input = ["example1"] # assumed: required

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.6.3}
  - {action: plan, role: control, release: 3.6.3}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_shuffle]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_shuffle]
  - action: plan
    exit_status: 0
    planned: [random_shuffle]
  - action: apply
    exit_status: 0
    planned: [random_shuffle]
  - action: plan
    exit_status: 0
    planned: [random_shuffle]
