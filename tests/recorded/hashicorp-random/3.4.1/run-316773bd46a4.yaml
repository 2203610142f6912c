asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "admin" {
        length = 20
      }

      output "plain" {
        value     = random_password.admin.result
        sensitive = true
      }

      output "hashed" {
        value     = random_password.admin.bcrypt_hash
        sensitive = true
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [bcrypt_hash]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
    values:
    - {attribute: bcrypt_hash, address: random_password.admin, text: (sensitive value)}
  - action: plan
    exit_status: 0
    planned: [random_password]
    values:
    - {attribute: bcrypt_hash, address: random_password.admin, text: (sensitive value)}
