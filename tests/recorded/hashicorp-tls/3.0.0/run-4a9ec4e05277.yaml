asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "tls_public_key" "k" {
        private_key_pem = "<masked secret>"
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "3.0.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: failed to decode PEM block containing private key of type "unknown", resource: data.tls_public_key, line: 1, code: 'data "tls_public_key" "k" {'}
    planned: [data.tls_public_key]
    log: |-
      Terraform 1.15.5
      data.tls_public_key.k: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: failed to decode PEM block containing private key of type "unknown"
        with data.tls_public_key.k,
        on main.tf line 1: data "tls_public_key" "k" {
