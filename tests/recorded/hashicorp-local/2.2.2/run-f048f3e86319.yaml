asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        count = var.create ? 1 : 0
        content = "example1" # assumed: the reporter's value failed
        source = var.it.path
      }

      variable "create" {
        default = false
      }

      variable "it" {
        type = object({ name = string, path = optional(string, "p") })
        default = { name = "a" }
      }

      # assumed: module.m left out: its source is not in the report

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - {action: plan, exit_status: 0}
