asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "level" {
        default = "info"
      }

      resource "local_file" "settings" {
        filename = "settings.env"
        content  = "LOG_LEVEL=${var.level}\n"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.4.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
