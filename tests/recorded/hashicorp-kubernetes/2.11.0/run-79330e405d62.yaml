asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_service_account" "reporter" {
        metadata {
          name      = "reporter"
          namespace = "default"
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.11.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_service_account]
