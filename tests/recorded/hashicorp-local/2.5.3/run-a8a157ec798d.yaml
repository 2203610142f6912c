asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        content  = "<masked secret>"
        file_permission = one([terraform_data.later_5.output]) # assumed: the edit
      }

      provider "local" {
      }

      resource "terraform_data" "later_5" {
        input = "example6"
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
    - {summary: Invalid File Permission String Value, detail: 'bad mode permission: string length should be 3 or 4 digits: example6', resource: local_sensitive_file, line: 4, code: 'file_permission = one([terraform_data.later_5.output]) # assumed: the edit'}
    planned: [terraform_data, local_sensitive_file]
    log: |-
      terraform_data.later_5: Creating...
      terraform_data.later_5: Creation complete after 0s [id=f249ef30-666f-b84d-0c5b-c5655afdaa1f]
      Error: Invalid File Permission String Value
        with local_sensitive_file.kubeconfig,
        on main.tf line 4: file_permission = one([terraform_data.later_5.output]) # assumed: the edit
      bad mode permission: string length should be 3 or 4 digits: example6
    began: true
