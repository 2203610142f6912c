asked:
  terraform: 1.15.5
  command: validate
  configuration: |
    resource "tls_cert_request" "probe0" {
      key_algorithm   = "RSA"
      private_key_pem = "example26"
      subject {
      }
    }
    resource "tls_locally_signed_cert" "probe1" {
      allowed_uses          = ["digital_signature"]
      ca_cert_pem           = "example33"
      ca_key_algorithm      = "RSA"
      ca_private_key_pem    = "example27"
      cert_request_pem      = "example27"
      validity_period_hours = 8737
    }
    resource "tls_self_signed_cert" "probe2" {
      allowed_uses          = ["digital_signature"]
      key_algorithm         = "RSA"
      private_key_pem       = "example26"
      validity_period_hours = 8737
      subject {
      }
    }
    resource "tls_cert_request" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: false
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "key_algorithm" is required, but no definition was found.', resource: tls_cert_request, line: 23, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "private_key_pem" is required, but no definition was found.', resource: tls_cert_request, line: 23, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: tls_cert_request, line: 24, code: tfrepro_canary = true}
  - {summary: Insufficient subject blocks, detail: At least 1 "subject" blocks are required., resource: tls_cert_request, line: 23, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
