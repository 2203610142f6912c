asked:
  terraform: 1.8.5
  configurations:
    step1: |
      resource "tls_private_key" "runner" {
        for_each  = toset(["amber", "birch", "cedar"])
        algorithm = "ED25519"
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
