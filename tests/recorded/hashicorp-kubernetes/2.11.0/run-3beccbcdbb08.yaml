asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_service_account" "reporter" {
        metadata {
          name      = "reporter"
          namespace = "default"
        }
        secret { # assumed: required
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.11.0" }
        }
      }
    step2: |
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
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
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
  - action: plan
    exit_status: 0
    planned: [kubernetes_service_account]
    changes:
    - address: kubernetes_service_account.reporter
      resource: kubernetes_service_account
      differences:
      - path: [metadata, annotations]
        after: '{}'
      - path: [metadata, generate_name]
        after: '""'
      - path: [metadata, generation]
        after: '0'
      - path: [metadata, labels]
        after: '{}'
      - path: [metadata, resource_version]
        after: '""'
      - path: [metadata, uid]
        after: '""'
      - path: [secret, name]
        before: '""'
