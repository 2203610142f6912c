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
    step2: |
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
          labels = { example1 = "example1" } # assumed: required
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
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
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
  - action: plan
    exit_status: 0
    planned: [kubernetes_secret]
    changes:
    - address: kubernetes_secret.it
      resource: kubernetes_secret
      differences:
      - path: [metadata, annotations]
        after: '{}'
      - path: [metadata, generate_name]
        after: '""'
      - path: [metadata, generation]
        after: '0'
      - path: [metadata, labels, example1]
        after: '"example1"'
      - path: [metadata, resource_version]
        after: '""'
      - path: [metadata, uid]
        after: '""'
