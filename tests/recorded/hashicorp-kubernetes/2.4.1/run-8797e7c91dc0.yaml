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
          kubernetes = { source = "hashicorp/kubernetes", version = "2.3.2" }
        }
      }
    step2: |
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
  steps:
  - {action: synthesise, role: setup, release: 2.3.2}
  - {action: plan, role: control, release: 2.3.2}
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
  - {action: plan, exit_status: 0}
