asked:
  terraform: 1.5.7
  configurations:
    step1: |
      resource "kubernetes_deployment" "a" {
        metadata { # assumed: required
        }
        spec { # assumed: required
          template { # assumed: required
            metadata { # assumed: required
            }
            spec { # assumed: required
            }
          }
        }
      }

      provider "kubernetes" {
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.27.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [kubernetes_deployment]
