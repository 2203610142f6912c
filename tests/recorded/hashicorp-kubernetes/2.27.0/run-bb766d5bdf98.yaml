asked:
  terraform: 1.15.5
  configurations:
    step1: |
      provider "kubernetes" {
        ignore_labels = "a"
      }
      resource "kubernetes_secret" "it" {
        metadata {
          name = "a"
        }
        type = "Opaque"
      }

      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes" }
        }
      }
run 1: &id001
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Incorrect attribute value type, detail: 'Inappropriate value for attribute "ignore_labels": list of string required, but have string.', line: 2, code: ignore_labels = "a"}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Incorrect attribute value type
        on main.tf line 2: ignore_labels = "a"
      Inappropriate value for attribute "ignore_labels": list of string required, but have string.
run 2: *id001
