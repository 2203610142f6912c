asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "c" {
        private_key_pem       = "xxxxxxxx"
        validity_period_hours = 720
        allowed_uses          = ["server_auth"]

        subject {
          common_name = "mq.example.test"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
