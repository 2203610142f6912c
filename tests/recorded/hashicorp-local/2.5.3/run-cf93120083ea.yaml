asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_sensitive_file" "kubeconfig" {
        filename = "${path.module}/out/kubeconfig"
        # assumed: content is not there in this step
        content_base64 = "example1" # assumed: required
        source = "example2" # assumed: required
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
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content_base64,source] is required', resource: local_sensitive_file, line: 1, code: 'resource "local_sensitive_file" "kubeconfig" {'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,source] is required', resource: local_sensitive_file, line: 4, code: 'content_base64 = "example1" # assumed: required'}
    - {summary: Invalid Attribute Combination, detail: '2 attributes specified when one (and only one) of [content,content_base64] is required', resource: local_sensitive_file, line: 5, code: 'source = "example2" # assumed: required'}
    log: |-
      2 attributes specified when one (and only one) of [content,source] is required

      Error: Invalid Attribute Combination
        with local_sensitive_file.kubeconfig,
        on main.tf line 5: source = "example2" # assumed: required
      2 attributes specified when one (and only one) of [content,content_base64] is required
