asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "deploy_key" {
        filename        = "deploy.key"
        content         = "dummy"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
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
