asked:
  terraform: 0.11.14
  configurations:
    step1: |
      resource "tls_private_key" "queue_ca" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "queue_ca" {
        key_algorithm   = "${tls_private_key.queue_ca.algorithm}"
        private_key_pem = "${tls_private_key.queue_ca.private_key_pem}"

        subject {
          common_name = "queue-ca"
          organizational_unit = "mesaging"
        }

        validity_period_hours = "${var.ca_hours}"

        allowed_uses = [
          "cert_signing",
          "digital_signature",
        ]

        is_ca_certificate = true
      }

      provider "tls" {
      }

      variable "ca_hours" {
        default = 8741 # assumed: placeholder for var.ca_hours
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
    step2: |
      resource "tls_private_key" "queue_ca" {
        algorithm = "RSA"
      }

      resource "tls_self_signed_cert" "queue_ca" {
        key_algorithm   = "${tls_private_key.queue_ca.algorithm}"
        private_key_pem = "${tls_private_key.queue_ca.private_key_pem}"

        subject {
          common_name = "queue-ca"
          organizational_unit = "messaging" # assumed: the edit
        }

        validity_period_hours = "${var.ca_hours}"

        allowed_uses = [
          "cert_signing",
          "digital_signature",
        ]

        is_ca_certificate = true
      }

      provider "tls" {
      }

      variable "ca_hours" {
        default = 8741 # assumed: placeholder for var.ca_hours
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
run 1:
  steps:
  - {action: apply, exit_status: 0, began: true}
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_self_signed_cert]
    changes:
    - address: tls_self_signed_cert.queue_ca
      resource: tls_self_signed_cert
      differences:
      - path: [subject, organizational_unit]
        before: '"mesaging"'
        after: '"messaging"'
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
