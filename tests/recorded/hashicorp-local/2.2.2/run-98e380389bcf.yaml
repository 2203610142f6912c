asked:
  terraform: 1.15.5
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
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_sensitive_file, local_file]
    began: true
  - action: destroy
    exit_status: 0
    planned: [local_sensitive_file, local_file]
    began: true
