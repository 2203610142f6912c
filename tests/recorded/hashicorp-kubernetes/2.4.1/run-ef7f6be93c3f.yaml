asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "kubernetes_ingress" "wiki" {
        metadata {
          name      = "wiki"
          namespace = "docs"
        }
        # assumed: one more
        metadata {
          name      = "wiki"
          namespace = "docsb"
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Too many metadata blocks, detail: No more than 1 "metadata" blocks are allowed, resource: data.kubernetes_ingress, line: 7, code: 'metadata {'}
    log: |-
      Terraform 1.15.5
      Error: Too many metadata blocks
        on main.tf line 7: metadata {
      No more than 1 "metadata" blocks are allowed
