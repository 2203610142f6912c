asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "web" {
        algorithm = "ED25519"
      }

      resource "tls_self_signed_cert" "web" {
        private_key_pem       = tls_private_key.web.private_key_pem
        validity_period_hours = 24
        early_renewal_hours   = 72
        allowed_uses          = ["server_auth"]

        subject {
          common_name = "web.example.com"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
