asked:
  terraform: 1.5.7
  configurations:
    step1: |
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_sensitive_file, local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file, local_file]
  - action: apply
    exit_status: 0
    planned: [local_file, local_sensitive_file]
  - action: plan
    exit_status: 0
    planned: [local_file, local_sensitive_file]
