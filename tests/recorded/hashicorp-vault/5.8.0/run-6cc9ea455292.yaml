asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_auth_backend" "it" {
        type = "userpass"
        path = "/staff"
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "5.8.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.21.2}
run 1: &id001
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: value "/staff" for "path" contains leading/trailing "/", resource: vault_auth_backend, line: 3, code: path = "/staff"}
    log: |-
      Terraform 1.15.5
      Error: value "/staff" for "path" contains leading/trailing "/"
        with vault_auth_backend.it,
        on main.tf line 3: path = "/staff"
run 2: *id001
