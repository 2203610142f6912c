asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
        }
        type = "Opaque"
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.27.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
