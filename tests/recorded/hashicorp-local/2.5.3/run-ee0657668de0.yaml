asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        content  = "<masked secret>"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_sensitive_file]
