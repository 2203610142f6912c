asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "env" {
        count    = var.workers
        filename = "worker.env"
        content  = "ID=${count.index}"
      }

      variable "workers" {
        default = 1
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
