asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        key_usage = ["DigitalSignature"]
        not_before_duration = var.skew
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "skew" {
        default = "example1" # assumed: placeholder for var.skew
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: expected 'not_before_duration' to be a valid duration string, resource: vault_pki_secret_backend_role, line: 5, code: not_before_duration = var.skew}
    log: |-
      Terraform 1.15.5
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: expected 'not_before_duration' to be a valid duration string
        with vault_pki_secret_backend_role.it,
        on main.tf line 5: not_before_duration = var.skew
