asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_deployment_v1" "ledger" {
        metadata {
          name      = "ledger"
          namespace = local.assumed_kubernetes_namespace_v1_books_metadata_0_name # assumed: refers to a placeholder
        }
        spec {
          replicas = 2
          selector {
            match_labels = { app = "ledger" }
          }
          template {
            metadata {
              labels = { app = "ledger" }
            }
            spec {
              container {
                name  = "main"
                image = "${local.assumed_aws_ecr_repository_ledger_repository_url}:4.2" # assumed: refers to a placeholder
              }
            }
          }
        }
      }

      provider "kubernetes" {
      }

      locals {
        assumed_kubernetes_namespace_v1_books_metadata_0_name = "example1" # assumed: placeholder for kubernetes_namespace_v1.books.metadata[0].name
        assumed_aws_ecr_repository_ledger_repository_url = "https://example2.example.com/" # assumed: placeholder for aws_ecr_repository.ledger.repository_url
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.38.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
