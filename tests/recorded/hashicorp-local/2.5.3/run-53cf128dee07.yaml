asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "" # assumed: the edit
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
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - summary: Create local sensitive file error
      detail: |-
        An unexpected error occurred while writing the file

        +Original Error: open : no such file or directory
      resource: local_sensitive_file
      line: 1
      code: resource "local_sensitive_file" "kubeconfig" {
    planned: [local_sensitive_file]
    log: |-
      Error: Create local sensitive file error
        with local_sensitive_file.kubeconfig,
        on main.tf line 1: resource "local_sensitive_file" "kubeconfig" {
      An unexpected error occurred while writing the file

      +Original Error: open : no such file or directory
    began: true
