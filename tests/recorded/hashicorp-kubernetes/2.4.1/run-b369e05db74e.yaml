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
          dynamic "tls" {
      for_each = one([terraform_data.later_5.output])
      content { # assumed: required
          }
      }
        }

      }

      provider "kubernetes" {
      }

      resource "terraform_data" "later_5" {
        input = [1]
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
    planned: [terraform_data, kubernetes_ingress]
