asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "kubernetes_ingress" "wiki" {
        metadata {
          name      = "wiki"
          namespace = "docs"
          annotations = { example2 = "example2" } # assumed: required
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
    - {summary: the server rejected our request for an unknown reason (get ingresses.extensions wiki), resource: data.kubernetes_ingress, line: 1, code: 'data "kubernetes_ingress" "wiki" {'}
    planned: [data.kubernetes_ingress]
    log: |-
      Terraform 1.15.5
      data.kubernetes_ingress.wiki: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: the server rejected our request for an unknown reason (get ingresses.extensions wiki)
        with data.kubernetes_ingress.wiki,
        on main.tf line 1: data "kubernetes_ingress" "wiki" {
  refused_calls: [GET /apis/extensions/v1beta1/namespaces/docs/ingresses/wiki]
