asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "starter" {
        filename = "values.yaml"
        content  = "replicas: 1\n"

        lifecycle {
          ignore_changes = all
        }
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.4.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
