asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_ingress" "example" { # assumed: the report gives no whole resource
        metadata {
          name = "wiki" # assumed: the edit
          namespace = "docs" # assumed: the edit
        }
        spec {
          backend {
            service_name = "example"
            service_port = 80
          }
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
    exit_status: 0
    planned: [kubernetes_ingress]
