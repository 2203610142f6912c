asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "tls_private_key" "deploy" {
        algorithm = "RSA"
        # assumed: rsa_bits is not there in this step
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
    step2: |
      resource "tls_private_key" "deploy" {
        algorithm = "RSA"
        rsa_bits  = 2048
      }

      provider "tls" {
      }

      terraform {
        required_providers {
          tls = { source = "hashicorp/tls", version = "4.0.6" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [tls_private_key]
    began: true
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
  - action: plan
    exit_status: 0
    planned: [tls_private_key]
