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
    - {summary: 'Error parsing /tmp/project/environments/main/main.tf: At 15:49: Unknown token: 15:49 IDENT jsondecode'}
    log: |-
      There are some problems with the configuration, described below.

      The Terraform configuration must be valid before initialization so that
      Terraform can determine which modules and providers need to be installed.

      Error: Error parsing /tmp/project/environments/main/main.tf: At 15:49: Unknown token: 15:49 IDENT jsondecode
