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
  may_hang: true
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
