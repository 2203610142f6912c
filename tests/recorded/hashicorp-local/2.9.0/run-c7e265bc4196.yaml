asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "hook" {
        filename        = "hook.sh"
        content         = "#!/bin/sh\nexit 0\n"
        file_permission = "0644"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.9.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: apply
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
