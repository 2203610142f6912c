asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "root" {
        # key_algorithm   = "RSA"   <- had to remove this for v4
        private_key_pem   = local.assumed_tls_private_key_root_private_key_pem # assumed: refers to a placeholder
        is_ca_certificate = true

        subject {
          organization   = "Sample Org"
        }

        # 5 years
        validity_period_hours = 24 * 365 * 5

        allowed_uses = [
          "cert_signing",
          "crl_signing",
        ]
        key_algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      locals {
        assumed_tls_private_key_root_private_key_pem = "example1" # assumed: placeholder for tls_private_key.root.private_key_pem
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.1.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
