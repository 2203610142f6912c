asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "it" {
        algorithm = "rsa"
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.5" }
        }
      }
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Value Match, detail: 'Attribute algorithm value must be one of: ["RSA" "ECDSA" "ED25519"], got: "rsa"', resource: tls_private_key, line: 2, code: algorithm = "rsa"}
    log: |-
      Error: Invalid Attribute Value Match
        with tls_private_key.it,
        on main.tf line 2: algorithm = "rsa"
      Attribute algorithm value must be one of: ["RSA" "ECDSA" "ED25519"], got: "rsa"
run 2: *id001
