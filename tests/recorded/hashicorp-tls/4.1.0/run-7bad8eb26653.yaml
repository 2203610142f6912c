asked:
  terraform: 1.8.5
  configurations:
    step1: |
      resource "tls_private_key" "ingress" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "ingress" {
        private_key_pem       = tls_private_key.ingress.private_key_pem
        validity_period_hours = 2160
        early_renewal_hours   = 240
        allowed_uses          = ["cert_signing", "digital_signature"]

        subject {
          common_name = "internal.example.test"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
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
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
