asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_horizontal_pod_autoscaler_v2" "checkout" {
        metadata {
          name      = "checkout"
          namespace = var.team
        }

        spec {
          max_replicas = 6

          scale_target_ref {
            api_version = "apps/v1"
            kind        = "Deployment"
            name        = local.assumed_kubernetes_deployment_v1_checkout_metadata_0_name # assumed: refers to a placeholder
          }

          metric {
            type = "Resource"
            resource {
              name = "memory"
              target {
                type                = "Utilization"
                average_utilization = 80
              }
            }
          }
        }
      }

      provider "kubernetes" {
      }

      variable "team" {
        default = "example1" # assumed: placeholder for var.team
      }

      locals {
        assumed_kubernetes_deployment_v1_checkout_metadata_0_name = "example2" # assumed: placeholder for kubernetes_deployment_v1.checkout.metadata[0].name
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.13.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_horizontal_pod_autoscaler_v2]
