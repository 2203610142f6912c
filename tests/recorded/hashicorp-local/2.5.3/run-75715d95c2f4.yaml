asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        content  = one([terraform_data.later_2.output]) # assumed: the edit
      }

      provider "local" {
      }

      resource "terraform_data" "later_2" {
        input = "<masked secret>"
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
    planned: [terraform_data, local_sensitive_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, local_sensitive_file]
  - action: apply
    exit_status: 0
    planned: [terraform_data, local_sensitive_file]
  - action: plan
    exit_status: 0
    planned: [terraform_data, local_sensitive_file]
