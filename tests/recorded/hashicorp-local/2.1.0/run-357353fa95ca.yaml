asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
    contrast: |
      resource "local_file" "it" {
        filename = "a.txtb" # assumed: any other value
        content = "a"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - action: plan
    fixtures:
    - path: a.txt
      value: |
        b
  - {action: plan, configuration: contrast, role: contrast}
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
    - {address: local_file.it, resource: local_file, action: create}
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - {address: local_file.it, resource: local_file, action: create}
