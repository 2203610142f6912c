asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        # assumed: ttl is not there in this step
        allowed_domains = [var.domain]
        max_ttl = 60
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "domain" {
        default = "example2.example.com" # assumed: placeholder for var.domain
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
        ttl = var.hours * 3600
        allowed_domains = [var.domain]
        max_ttl = 60
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "hours" {
        default = 1 # assumed: placeholder for var.hours
      }

      variable "domain" {
        default = "example2.example.com" # assumed: placeholder for var.domain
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
      - path: [ttl]
        after: '"3600"'
