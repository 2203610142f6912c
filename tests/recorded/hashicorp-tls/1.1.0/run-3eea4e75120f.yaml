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
        default = 8701 # assumed: placeholder for var.ca_hours
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "1.1.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [tls_private_key, tls_self_signed_cert]
    changes:
    - address: tls_private_key.queue_ca
      resource: tls_private_key
      action: create
      differences:
      - path: [id]
        after: (known after apply)
      - path: [algorithm]
        after: '"RSA"'
      - path: [ecdsa_curve]
        after: '"P224"'
      - path: [private_key_pem]
        after: (known after apply)
      - path: [public_key_openssh]
        after: (known after apply)
      - path: [public_key_pem]
        after: (known after apply)
      - path: [rsa_bits]
        after: '"2048"'
    - address: tls_self_signed_cert.queue_ca
      resource: tls_self_signed_cert
      action: create
      differences:
      - path: [id]
        after: (known after apply)
      - path: [allowed_uses]
        after: '"cert_signing"'
      - path: [allowed_uses]
        after: '"digital_signature"'
      - path: [cert_pem]
        after: (known after apply)
      - path: [early_renewal_hours]
        after: '"0"'
      - path: [is_ca_certificate]
        after: '"true"'
      - path: [key_algorithm]
        after: '"RSA"'
      - path: [private_key_pem]
        after: '"f231d7fa09b1259562a75863df0bff51e27ec004"'
      - path: [subject, common_name]
        after: '"queue-ca"'
      - path: [subject, organizational_unit]
        after: '"mesaging"'
      - path: [validity_end_time]
        after: (known after apply)
      - path: [validity_period_hours]
        after: '"8701"'
      - path: [validity_start_time]
        after: (known after apply)
