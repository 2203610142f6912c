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
          tls = { source = "hashicorp/tls", version = "4.3.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to decode PEM block: decoded bytes 0, undecoded 15', resource: data.tls_public_key, line: 1, code: 'data "tls_public_key" "k" {'}
    planned: [data.tls_public_key]
    log: |-
      data.tls_public_key.k: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Unable to parse private key
        with data.tls_public_key.k,
        on main.tf line 1: data "tls_public_key" "k" {
      failed to decode PEM block: decoded bytes 0, undecoded 15
