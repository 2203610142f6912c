asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "ca" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "ca" {
        private_key_pem       = tls_private_key.ca.private_key_pem
        validity_period_hours = 43800
        is_ca_certificate     = true
        allowed_uses          = ["cert_signing", "digital_signature"]

        subject {
          organization = "Harbour Labs"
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
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
