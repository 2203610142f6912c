asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "kubernetes_ingress" "example" { # assumed: the report gives no whole resource
        metadata { # assumed: required
          name = "wiki" # assumed: the edit
          namespace = "docs" # assumed: the edit
        }
        spec { # assumed: required
        }

      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
        }
      }
    step2: |
      resource "kubernetes_ingress" "example" { # assumed: the report gives no whole resource
        metadata { # assumed: required
          name = "wiki" # assumed: the edit
          namespace = "docs" # assumed: the edit
        }
        dynamic "spec" {
      for_each = one([terraform_data.later_1.output])
      content { # assumed: required
        }
      }

      }

      provider "kubernetes" {
      }

      resource "terraform_data" "later_1" {
        input = [1]
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.4.1" }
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
    planned: [kubernetes_ingress]
    invented:
    - [kubernetes_ingress, metadata, generation]
    - [kubernetes_ingress, metadata, resource_version]
    - [kubernetes_ingress, metadata, uid]
    - [kubernetes_ingress, id]
    - [kubernetes_ingress, status]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [terraform_data, kubernetes_ingress]
    changes:
    - address: kubernetes_ingress.example
      resource: kubernetes_ingress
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
      - path: [spec]
        before: '[{"backend": [], "ingress_class_name": null, "rule": [], "tls": []}]'
        after: (known after apply)
    - {address: terraform_data.later_1, resource: terraform_data, action: create}
