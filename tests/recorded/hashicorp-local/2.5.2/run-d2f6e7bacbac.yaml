asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "key" {
        filename        = "deploy.key"
        content         = "not-a-real-key"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [local_file]
