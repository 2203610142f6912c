asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "web" {
        filename = "${path.module}/env"
        content  = "ROLE=web"
      }

      resource "local_file" "worker" {
        filename = "${path.module}/env"
        content  = "ROLE=worker"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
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
    changes:
    - {address: local_file.web, resource: local_file, action: create}
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: local_file.worker, resource: local_file, action: create}
