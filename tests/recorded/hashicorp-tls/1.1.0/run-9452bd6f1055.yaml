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
        assumed_tls_private_key_key_private_key_pem = jsondecode(terraform_data.unknown.id) # assumed: tried as the trigger for tls_private_key.key.private_key_pem
      }

      resource "terraform_data" "unknown" {} # assumed: gives a value unknown until apply

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'local.assumed_tls_private_key_key_private_key_pem: local.assumed_tls_private_key_key_private_key_pem: 1:3: unknown function called: jsondecode in:', detail: '${jsondecode(terraform_data.unknown.id)}'}
    - {summary: 'Provider doesn''t support resource: terraform_data', resource: terraform_data}
    log: |2-

      ${jsondecode(terraform_data.unknown.id)}



      Error: terraform_data.unknown: Provider doesn't support resource: terraform_data
