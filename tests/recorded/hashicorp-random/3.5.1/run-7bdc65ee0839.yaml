asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "replicas" {
        default = 2
      }

      resource "random_shuffle" "zones" {
        input        = ["a", "b", "c"]
        result_count = var.replicas
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.5.1" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_shuffle]
