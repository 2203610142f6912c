asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "motd" {
        filename = "motd.txt"
        content  = "welcome"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - action: plan
    fixtures:
    - path: motd.txt
      value: |
        edited
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: local_file.motd, resource: local_file, action: create}
