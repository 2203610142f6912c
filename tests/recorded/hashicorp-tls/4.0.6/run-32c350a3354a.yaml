asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "ca" {
        algorithm = "ECDSA"
      }

      resource "tls_self_signed_cert" "ca" {
        private_key_pem       = tls_private_key.ca.private_key_pem
        validity_period_hours = 12
        early_renewal_hours   = 24
        allowed_uses          = ["cert_signing"]

        subject {
          common_name = "dev-ca"
        }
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
    planned: [tls_private_key, tls_self_signed_cert]
