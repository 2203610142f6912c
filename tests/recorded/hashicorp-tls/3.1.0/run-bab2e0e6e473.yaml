asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "it" {
        algorithm = "RSA"
        rsa_bits  = 131072
      }

      resource "tls_cert_request" "it" {
        key_algorithm   = "RSA"
        private_key_pem = tls_private_key.it.private_key_pem
        subject {
          common_name = "example.com"
        }
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.1.0" }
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
    planned: [tls_private_key, tls_cert_request]
    log: |-
      Terraform 1.15.5
      tls_private_key.it: Plan to create
      tls_cert_request.it: Plan to create
      Plan: 2 to add, 0 to change, 0 to destroy.
      tls_private_key.it: Creating...
    began: true
    stalled: true
    stall:
      kind: spun
      seconds: 2.0
      addresses: [tls_private_key.it]
