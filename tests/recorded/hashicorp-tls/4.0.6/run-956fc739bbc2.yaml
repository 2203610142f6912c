asked:
  terraform: 1.8.5
  configurations:
    step1: |
      resource "tls_private_key" "jwt" {
        algorithm   = "ECDSA"
        ecdsa_curve = "P256"
        rsa_bits    = 4096
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
