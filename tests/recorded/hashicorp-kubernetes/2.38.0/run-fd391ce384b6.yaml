asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_deployment_v1" "ledger" {
        metadata {
          name      = "ledger"
          namespace = "example4" # assumed: any other value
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
        assumed_aws_ecr_repository_ledger_repository_url = "https://example2.example.com/" # assumed: placeholder for aws_ecr_repository.ledger.repository_url
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.38.0" }
        }
      }
    step2: |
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
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    invented:
    - [kubernetes_deployment_v1, metadata, generation]
    - [kubernetes_deployment_v1, metadata, resource_version]
    - [kubernetes_deployment_v1, metadata, uid]
    - [kubernetes_deployment_v1, spec, template, metadata, generation]
    - [kubernetes_deployment_v1, spec, template, metadata, name]
    - [kubernetes_deployment_v1, spec, template, metadata, resource_version]
    - [kubernetes_deployment_v1, spec, template, metadata, uid]
    - [kubernetes_deployment_v1, spec, template, spec, container, image_pull_policy]
    - [kubernetes_deployment_v1, spec, template, spec, container, resources]
    - [kubernetes_deployment_v1, spec, template, spec, container, termination_message_policy]
    - [kubernetes_deployment_v1, spec, template, spec, hostname]
    - [kubernetes_deployment_v1, spec, template, spec, image_pull_secrets]
    - [kubernetes_deployment_v1, spec, template, spec, node_name]
    - [kubernetes_deployment_v1, spec, template, spec, readiness_gate]
    - [kubernetes_deployment_v1, spec, template, spec, scheduler_name]
    - [kubernetes_deployment_v1, spec, template, spec, service_account_name]
    - [kubernetes_deployment_v1, spec, strategy]
    - [kubernetes_deployment_v1, id]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment_v1]
    changes:
    - address: kubernetes_deployment_v1.ledger
      resource: kubernetes_deployment_v1
      action: replace
      differences:
      - path: [id]
        before: '"example22"'
        after: (known after apply)
      - path: [metadata, generation]
        after: (known after apply)
      - path: [metadata, namespace]
        before: '"example4"'
        after: '"example1"'
      - path: [metadata, resource_version]
        after: (known after apply)
      - path: [metadata, uid]
        after: (known after apply)
      - path: [spec, strategy]
        before: '[]'
        after: (known after apply)
      - path: [spec, template, metadata, generation]
        after: (known after apply)
      - path: [spec, template, metadata, name]
        after: (known after apply)
      - path: [spec, template, metadata, resource_version]
        after: (known after apply)
      - path: [spec, template, metadata, uid]
        after: (known after apply)
      - path: [spec, template, spec, container, image_pull_policy]
        after: (known after apply)
      - path: [spec, template, spec, container, resources]
        before: '[]'
        after: (known after apply)
      - path: [spec, template, spec, container, termination_message_policy]
        after: (known after apply)
      - path: [spec, template, spec, hostname]
        after: (known after apply)
      - path: [spec, template, spec, image_pull_secrets]
        before: '[]'
        after: (known after apply)
      - path: [spec, template, spec, node_name]
        after: (known after apply)
      - path: [spec, template, spec, readiness_gate]
        before: '[]'
        after: (known after apply)
      - path: [spec, template, spec, scheduler_name]
        after: (known after apply)
      - path: [spec, template, spec, service_account_name]
        after: (known after apply)
      forced_by:
      - [metadata, namespace]
