asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "it" {
        algorithm = "RSA"
        rsa_bits = 131072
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
  may_hang: true
run 1: &id001
  steps:
  - action: apply
    exit_status: -9
    planned: [tls_private_key]
    log: |-
      Terraform 1.15.5
      tls_private_key.it: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      tls_private_key.it: Creating...
    began: true
    stalled: true
    stall:
      kind: spun
      seconds: 2.0
      addresses: [tls_private_key.it]
run 2: *id001
