asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "run" {
        filename        = "run.sh"
        content         = "exit 0"
        file_permission = "0755"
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
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
