asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        content  = "<masked secret>"
        file_permission = "" # assumed: the edit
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
    exit_status: 1
    errors:
    - {summary: Invalid File Permission String Value, detail: 'bad mode permission: string length should be 3 or 4 digits:', resource: local_sensitive_file, line: 4, code: 'file_permission = "" # assumed: the edit'}
    log: |-
      Terraform 1.15.5
      Error: Invalid File Permission String Value
        with local_sensitive_file.kubeconfig,
        on main.tf line 4: file_permission = "" # assumed: the edit
      bad mode permission: string length should be 3 or 4 digits:
