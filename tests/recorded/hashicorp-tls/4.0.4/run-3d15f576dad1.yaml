asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }

      resource "tls_private_key" "k" {
        algorithm   = "ECDSA"
        ecdsa_curve = "P224"
      }

      data "tls_public_key" "p" {
        private_key_openssh = tls_private_key.k.private_key_openssh
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 12, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=077e4ecb0552030afa19b1102e461b49dff652c6]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 12: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 12, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=0cebced57107abfe58246b19e81e77bb1419da0d]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 12: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
