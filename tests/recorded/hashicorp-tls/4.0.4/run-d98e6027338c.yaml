asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm   = "ECDSA"
        ecdsa_curve = "P256"
      }

      resource "tls_self_signed_cert" "c" {
        private_key_pem       = tls_private_key.k.private_key_pem
        allowed_uses          = ["server_auth"]
        validity_period_hours = 8760

        subject {
          common_name = "mq.example.test"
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
