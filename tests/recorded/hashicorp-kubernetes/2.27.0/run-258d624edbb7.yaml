asked:
  terraform: 1.15.5
  configurations:
    step1: |
      provider "kubernetes" {
        # assumed: control
      }
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
        }
        type = "Opaque"
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
