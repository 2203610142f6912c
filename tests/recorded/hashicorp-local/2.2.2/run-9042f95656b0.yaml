asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "hello"
      }

      # assumed: local_sensitive_file.f0 left out: it blocked the run

      # assumed: local_sensitive_file.f1 left out: it blocked the run

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "a.txt"
        content  = "hello"
      }

      resource "local_sensitive_file" "f0" {
        filename = "f0"
        content = "<masked secret>"
      }

      resource "local_sensitive_file" "f1" {
        filename = "f1"
        content = "<masked secret 2>"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 2.1.0}
  - {action: plan, role: control, release: 2.1.0}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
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
    planned: [local_file, local_sensitive_file]
    changes:
    - {address: local_sensitive_file.f0, resource: local_sensitive_file, action: create}
    - {address: local_sensitive_file.f1, resource: local_sensitive_file, action: create}
  - action: apply
    exit_status: 0
    planned: [local_file, local_sensitive_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file, local_sensitive_file]
