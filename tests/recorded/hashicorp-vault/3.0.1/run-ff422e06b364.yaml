asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = 7200
        max_ttl = 61 # assumed: any other value
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
    step2: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = 7200
        max_ttl = 60
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
  steps:
  - {action: synthesise, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    invented:
    - [vault_pki_secret_backend_role, id]
    - [vault_pki_secret_backend_role, not_before_duration]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [max_ttl]
        before: '"61"'
        after: '"60"'
