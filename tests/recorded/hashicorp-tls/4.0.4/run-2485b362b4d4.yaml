asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "root" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "root" {
        private_key_pem       = tls_private_key.root.private_key_pem
        is_ca_certificate     = true
        validity_period_hours = 43800
        allowed_uses          = ["cert_signing"]

        subject {
          organization = "Example Org"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
