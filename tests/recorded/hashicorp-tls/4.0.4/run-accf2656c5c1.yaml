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
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 12, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=7815510c61124cd7cbef868f5a33e9107d0e4e9a]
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
      tls_private_key.k: Creation complete after 0s [id=56f8bcf9fd70e16b56a738fa373bd1677b0ed784]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 12: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
