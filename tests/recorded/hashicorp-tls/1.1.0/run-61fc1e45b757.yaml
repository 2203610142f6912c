asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "tls_self_signed_cert" "it" {
        key_algorithm = "RSA"
        private_key_pem = "${tls_private_key.key.private_key_pem}"
        subject {
          common_name = "a"
        }
        validity_period_hours = 1
        allowed_uses = ["cert_signing"]
      }

      resource "tls_private_key" "key" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
    step2: |
      resource "tls_self_signed_cert" "it" {
        key_algorithm = "RSA"
        private_key_pem = "${tls_private_key.key.private_key_pem}"
        subject {
          common_name = "ab" # assumed: any other value
        }
        validity_period_hours = 1
        allowed_uses = ["cert_signing"]
      }

      resource "tls_private_key" "key" { # assumed: an apply needs it
        algorithm = "RSA" # assumed: required
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1: &id001
  steps:
  - {action: apply, exit_status: 0, began: true}
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.it
      resource: tls_self_signed_cert
      differences:
      - path: [subject, common_name]
        before: '"a"'
        after: '"ab"'
  - action: apply
    exit_status: 1
    errors:
    - {summary: doesn't support update, resource: tls_self_signed_cert}
    log: |2-


      Terraform does not automatically rollback in the face of errors.
      Instead, your Terraform state file has been partially updated with
      any resources that successfully completed. Please address the error
      above and apply again to incrementally change your infrastructure.
    began: true
run 2: *id001
