asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "cfg" {
        filename             = "etc/app/cfg"
        content              = "x"
        directory_permission = "0700"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
