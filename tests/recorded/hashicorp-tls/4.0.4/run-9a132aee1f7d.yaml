asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "k" {
        algorithm = "ECDSA"
        ecdsa_curve = "P224"
      }

      data "tls_public_key" "p" {
        private_key_openssh = tls_private_key.k.private_key_openssh
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 6, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=d3e9063618b823647c6005675d85b6a7670734f1]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 6: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Unable to parse private key, detail: 'failed to parse openssh private key: ssh: no key found', resource: data.tls_public_key, line: 6, code: 'data "tls_public_key" "p" {'}
    planned: [tls_private_key, data.tls_public_key]
    log: |-
      tls_private_key.k: Creation complete after 0s [id=2825bc5507ec2519b486906f6542244b8d0bede8]
      data.tls_public_key.p: Refreshing...
      Error: Unable to parse private key
        with data.tls_public_key.p,
        on main.tf line 6: data "tls_public_key" "p" {
      failed to parse openssh private key: ssh: no key found
    began: true
