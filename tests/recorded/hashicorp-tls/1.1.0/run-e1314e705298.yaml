asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "tls_self_signed_cert" "it" {
        key_algorithm = "RSA"
        private_key_pem = "${local.assumed_tls_private_key_key_private_key_pem}" # assumed: refers to a placeholder
        subject {
          common_name = "a"
        }
        validity_period_hours = 1
        allowed_uses = ["cert_signing"]
      }

      provider "tls" {
      }

      locals {
        assumed_tls_private_key_key_private_key_pem = "example1" # assumed: placeholder for tls_private_key.key.private_key_pem
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      action: create
      differences:
      - path: [id]
        after: (known after apply)
      - path: [allowed_uses]
        after: '"cert_signing"'
      - path: [cert_pem]
        after: (known after apply)
      - path: [early_renewal_hours]
        after: '"0"'
      - path: [key_algorithm]
        after: '"RSA"'
      - path: [private_key_pem]
        after: '"2989ab24b9e79f729d27649f39b4109a30226b1a"'
      - path: [subject, common_name]
        after: '"a"'
      - path: [validity_end_time]
        after: (known after apply)
      - path: [validity_period_hours]
        after: '"1"'
      - path: [validity_start_time]
        after: (known after apply)
