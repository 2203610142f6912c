asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "kubernetes_ingress" "wiki" {
        dynamic "metadata" {
      for_each = one([terraform_data.later_0.output])
      content {
          name      = "wiki"
          namespace = "docs"
        }
      }
      }

      provider "kubernetes" {
      }

      resource "terraform_data" "later_0" {
        input = [1]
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
    exit_status: 0
    planned: [terraform_data, data.kubernetes_ingress]
