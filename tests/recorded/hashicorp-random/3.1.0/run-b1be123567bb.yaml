asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_id" "bucket" {
        byte_length = 6
        keepers = {
          salt = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.0.1" }
        }
      }
    step2: |
      resource "random_id" "bucket" {
        byte_length = 6
        keepers = {
          salt = null
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.0.1}
  - {action: plan, role: control, release: 3.0.1}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_id]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_id]
  - action: plan
    exit_status: 0
    planned: [random_id]
