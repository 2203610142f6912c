asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "a" {
        allowed_uses = ["digital_signature"] # assumed: required
        private_key_pem = "example2" # assumed: required
        validity_period_hours = 8703 # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
