asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_self_signed_cert" "ca" {
        private_key_pem = tls_private_key.k.private_key_pem
        validity_period_hours = 1
        early_renewal_hours = 100
        allowed_uses = ["cert_signing"]
        is_ca_certificate = true
      }
      resource "tls_private_key" "k" {
        algorithm = "ED25519"
      }
      resource "tls_cert_request" "r" {
        private_key_pem = tls_private_key.k.private_key_pem
      }
      resource "tls_locally_signed_cert" "it" {
        cert_request_pem = tls_cert_request.r.cert_request_pem
        ca_private_key_pem = tls_private_key.k.private_key_pem
        ca_cert_pem = tls_self_signed_cert.ca.cert_pem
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
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Invalid Certificate Subject, detail: Must contain at least one Distinguished Name when creating Certificate Authority (CA), resource: tls_self_signed_cert, line: 1, code: 'resource "tls_self_signed_cert" "ca" {'}
    planned: [tls_private_key, tls_cert_request, tls_self_signed_cert, tls_locally_signed_cert]
    log: |-
      tls_cert_request.r: Creation complete after 0s [id=f3a63b74e0b79dc9e404eac21491175a14d88a92]
      tls_self_signed_cert.ca: Creation errored after 0s
      Error: Invalid Certificate Subject
        with tls_self_signed_cert.ca,
        on main.tf line 1: resource "tls_self_signed_cert" "ca" {
      Must contain at least one Distinguished Name when creating Certificate Authority (CA)
    began: true
