asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ECDSA"
        ecdsa_curve = "P224"
      }

      data "tls_public_key" "p" {
        private_key_openssh = tls_private_key.k.private_key_openssh
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_private_key, data.tls_public_key]
