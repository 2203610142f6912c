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

    locals {
      probe0 = tls_cert_request.probe0.key_algorithm
    }
    resource "tls_cert_request" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "private_key_pem" is required, but no definition was found.', resource: tls_cert_request, line: 11, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
  - {summary: Missing required argument, detail: 'The argument "key_algorithm" is required, but no definition was found.', resource: tls_cert_request, line: 11, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: tls_cert_request, line: 12, code: tfrepro_canary = true}
  - {summary: Insufficient subject blocks, detail: At least 1 "subject" blocks are required., resource: tls_cert_request, line: 11, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
