asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "RSA"
        rsa_bits = 131072
      }
      resource "tls_self_signed_cert" "it" {
        private_key_pem = tls_private_key.k.private_key_pem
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
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: -9
    planned: [tls_private_key, tls_self_signed_cert]
    log: |-
      Terraform 1.15.5
      tls_private_key.k: Plan to create
      tls_self_signed_cert.it: Plan to create
      Plan: 2 to add, 0 to change, 0 to destroy.
      tls_private_key.k: Creating...
    began: true
    stalled: true
    stall:
      kind: spun
      seconds: 2.0
      addresses: [tls_private_key.k]
