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

      # assumed: output.hashed left out: it blocked the run

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: plan}
  shows: [bcrypt_hash]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - {address: random_password.admin, resource: random_password, action: create}
