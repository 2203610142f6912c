asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        # assumed: content is not there in this step
        # assumed: content_base64 in local_sensitive_file.kubeconfig left out: it blocked the run # assumed: required
        # assumed: source in local_sensitive_file.kubeconfig left out: it blocked the run # assumed: required
        source = "example3" # assumed: required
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
        An unexpected error occurred while parsing local file content

        +Original Error: open example3: no such file or directory
      resource: local_sensitive_file
      line: 1
      code: resource "local_sensitive_file" "kubeconfig" {
    planned: [local_sensitive_file]
    log: |-
      Error: Create local sensitive file error
        with local_sensitive_file.kubeconfig,
        on main.tf line 1: resource "local_sensitive_file" "kubeconfig" {
      An unexpected error occurred while parsing local file content

      +Original Error: open example3: no such file or directory
    began: true
