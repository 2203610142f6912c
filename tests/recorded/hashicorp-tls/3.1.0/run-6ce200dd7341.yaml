asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "it" {
        key_algorithm = "RSA"
        private_key_pem = "<my key>"
        subject {
        common_name = "a"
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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [tls_cert_request]
