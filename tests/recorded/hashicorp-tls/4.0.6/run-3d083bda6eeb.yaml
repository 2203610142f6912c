asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "api" {
        private_key_pem = "xxxxxxxx"

        subject {
          common_name = "api.example.com"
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
    planned: [tls_cert_request]
