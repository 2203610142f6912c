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
    resource "tls_cert_request" "probe1" {
      key_algorithm   = "RSA"
      private_key_pem = "example26"
      subject {
      }
    }

    locals {
      probe1 = tls_cert_request.probe1.key_algorithm
    }
    resource "tls_cert_request" "tfrepro_canary" {
      tfrepro_canary = true
    }
    variable "unknown" {}
  is_warm: true
run 1:
  errors:
  - {summary: Missing required argument, detail: 'The argument "private_key_pem" is required, but no definition was found.', resource: tls_cert_request, line: 17, code: 'resource "tls_cert_request" "tfrepro_canary" {'}
  - {summary: Unsupported argument, detail: An argument named "tfrepro_canary" is not expected here., resource: tls_cert_request, line: 18, code: tfrepro_canary = true}
  - summary: Invalid Configuration for Read-Only Attribute
    detail: |-
      Cannot set value for this attribute as the provider has marked it as read-only. Remove the configuration line setting the value.

      Refer to the provider documentation or contact the provider developers for additional information about configurable and read-only attributes that are supported.
    resource: tls_cert_request
    line: 8
    code: key_algorithm   = "RSA"
  - summary: Invalid Configuration for Read-Only Attribute
    detail: |-
      Cannot set value for this attribute as the provider has marked it as read-only. Remove the configuration line setting the value.

      Refer to the provider documentation or contact the provider developers for additional information about configurable and read-only attributes that are supported.
    resource: tls_cert_request
    line: 2
    code: key_algorithm   = "RSA"
