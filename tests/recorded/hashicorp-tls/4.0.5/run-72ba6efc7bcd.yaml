asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "mesh" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "mesh" {
        private_key_pem       = tls_private_key.mesh.private_key_pem
        validity_period_hours = 87600
        is_ca_certificate     = true
        allowed_uses          = ["cert_signing", "digital_signature"]

        subject {
          organization = "Mesh Team"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.5" }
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
