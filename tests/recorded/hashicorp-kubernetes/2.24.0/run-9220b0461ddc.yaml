asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_deployment_v1" "example" { # assumed: the report gives no whole resource
        metadata {
          name = "example1"
        }
        spec {
          selector {
            match_labels = { app = "example" }
          }
          template {
            metadata {
              labels = { app = "example" }
            }
            spec {
              container {
                name = "main"
                image = "example:1"
              }
            }
          }
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.24.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
