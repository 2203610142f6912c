asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "release" {
        default = "blue"
      }

      resource "random_uuid" "deploy" {
        keepers = {
          release = var.release
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_uuid]
