asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        content  = "<masked secret>"
        directory_permission = "0700" # assumed: the edit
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
    planned: [local_sensitive_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file]
  - action: apply
    exit_status: 0
    planned: [local_sensitive_file]
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file]
