asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "tls_private_key" "it" {
        algorithm = "RSA"
        rsa_bits  = 1024
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.4" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  may_hang: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
