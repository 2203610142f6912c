asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_self_signed_cert" "it" {
        private_key_pem = tls_private_key.k.public_key_pem
        validity_period_hours = 12
        allowed_uses = ["server_auth"]
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
