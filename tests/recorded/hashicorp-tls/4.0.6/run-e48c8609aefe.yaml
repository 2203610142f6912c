asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "tls_self_signed_cert" "c" {
        private_key_pem       = tls_private_key.assumed_xxxxxxxx.private_key_pem # assumed: it must exist
        validity_period_hours = 720
        allowed_uses          = ["server_auth"]

        subject {
          common_name = "mq.example.test"
        }
      }

      resource "tls_private_key" "assumed_xxxxxxxx" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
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
