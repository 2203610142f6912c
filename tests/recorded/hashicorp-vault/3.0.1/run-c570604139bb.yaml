asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.vault left out: it is replaced by offline settings

      resource "vault_auth_backend" "staff" {
        type = "userpass"
        path = "/staff"
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [vault_auth_backend]
