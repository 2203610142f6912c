asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_self_signed_cert" "it" {
        private_key_pem = tls_private_key.k.private_key_pem
        validity_period_hours = 8701
        allowed_uses = ["server_auth"]
        early_renewal_hours = 100
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls" }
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
