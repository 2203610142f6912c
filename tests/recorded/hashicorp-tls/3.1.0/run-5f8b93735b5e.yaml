asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_cert_request" "it" {
        key_algorithm = "RSA"
        private_key_pem = tls_private_key.assumed_my_key.private_key_pem # assumed: it must exist
        subject {
        common_name = "a"
        }
      }

      resource "tls_private_key" "assumed_my_key" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.1.0" }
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
    planned: [tls_private_key, tls_cert_request]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
  - action: apply
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
    changes:
    - address: tls_cert_request.it
      resource: tls_cert_request
      differences:
      - path: [subject, street_address]
        after: '[]'
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_cert_request]
