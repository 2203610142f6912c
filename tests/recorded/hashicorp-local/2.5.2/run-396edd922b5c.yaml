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
          local = { source = "hashicorp/local", version = "2.4.1" }
        }
      }
    step2: |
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
  - {action: apply, role: setup, release: 2.4.1}
  - {action: plan, role: control, release: 2.4.1}
  - {action: plan, configuration: step2}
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
