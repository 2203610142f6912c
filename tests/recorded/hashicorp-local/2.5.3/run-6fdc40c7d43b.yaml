asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        # assumed: filename is not there in this step # assumed: the edit
        content  = "<masked secret>"
        # assumed: directory_permission is not there in this step # assumed: the edit
        # assumed: file_permission is not there in this step # assumed: the edit
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.3" }
        }
      }
    step2: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "./out/kubeconfig" # assumed: the edit
        content  = "<masked secret>"
        directory_permission = "0700" # assumed: the edit
        file_permission = "0700" # assumed: the edit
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
  - {action: plan, role: control}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Missing required argument, detail: 'The argument "filename" is required, but no definition was found.', resource: local_sensitive_file, line: 1, code: 'resource "local_sensitive_file" "kubeconfig" {'}
    log: |-
      Terraform 1.15.5
      Error: Missing required argument
        on main.tf line 1: resource "local_sensitive_file" "kubeconfig" {
      The argument "filename" is required, but no definition was found.
