asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { team = "b" }
        }
        type = "Opaque"
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.26.0" }
        }
      }
    step2: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { team = "b" }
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
  - {action: synthesise, role: setup, release: 2.26.0}
  - {action: plan, role: control, release: 2.26.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [kubernetes_secret]
    invented:
    - [kubernetes_secret, metadata, generation]
    - [kubernetes_secret, metadata, resource_version]
    - [kubernetes_secret, metadata, uid]
    - [kubernetes_secret, data]
    - [kubernetes_secret, id]
  - {action: plan, exit_status: 0}
  - {action: plan, exit_status: 0}
