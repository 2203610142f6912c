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
          tls = { source = "hashicorp/tls", version = "3.1.0" }
        }
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: invalid key_algorithm "rsa", resource: tls_private_key, line: 1, code: 'resource "tls_private_key" "it" {'}
    planned: [tls_private_key]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      tls_private_key.it: Creating...
      tls_private_key.it: Creation errored after 0s
      Error: invalid key_algorithm "rsa"
        with tls_private_key.it,
        on main.tf line 1: resource "tls_private_key" "it" {
    began: true
