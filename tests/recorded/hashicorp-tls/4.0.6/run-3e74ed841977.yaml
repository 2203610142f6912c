asked:
  terraform: 1.15.5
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
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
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
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
