asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_self_signed_cert" "it" {
        private_key_pem = tls_private_key.k.public_key_pem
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Failed to parse private key PEM, detail: 'unable to determine parser for PEM preamble: PUBLIC KEY', resource: tls_self_signed_cert, line: 4, code: 'resource "tls_self_signed_cert" "it" {'}
    planned: [tls_private_key, tls_self_signed_cert]
    log: |-
      tls_self_signed_cert.it: Creating...
      tls_self_signed_cert.it: Creation errored after 0s
      Error: Failed to parse private key PEM
        with tls_self_signed_cert.it,
        on main.tf line 4: resource "tls_self_signed_cert" "it" {
      unable to determine parser for PEM preamble: PUBLIC KEY
    began: true
run 2: *id001
