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
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [kubernetes_service_account]
    invented:
    - [kubernetes_service_account, metadata, generation]
    - [kubernetes_service_account, metadata, resource_version]
    - [kubernetes_service_account, metadata, uid]
    - [kubernetes_service_account, default_secret_name]
    - [kubernetes_service_account, id]
  - {action: plan, exit_status: 0}
