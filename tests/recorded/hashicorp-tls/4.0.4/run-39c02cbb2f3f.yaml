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
        algorithm = "ECDSA"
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
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 11, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=d78c1087bd5e777211f1ea27710da80fa1dd80cd]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 11: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 11, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=8a08484661f68c6a096d9f878eb8967deda37c77]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 11: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
