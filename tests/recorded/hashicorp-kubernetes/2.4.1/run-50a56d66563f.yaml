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
          ingress_class_name = one([terraform_data.later_2.output]) # assumed: the edit
        }

      }

      provider "kubernetes" {
      }

      resource "terraform_data" "later_2" {
        input = "example3"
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
