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
        default = "60s" # assumed: placeholder for var.skew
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
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
