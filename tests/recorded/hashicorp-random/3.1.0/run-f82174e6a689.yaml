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
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: plan}
  shows: [bcrypt_hash]
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Unsupported attribute, detail: 'This object has no argument, nested block, or exported attribute named "bcrypt_hash".', line: 11, code: value     = random_password.admin.bcrypt_hash}
    log: |-
      Terraform 1.15.5
      Error: Unsupported attribute
        on main.tf line 11: value     = random_password.admin.bcrypt_hash
      This object has no argument, nested block, or exported attribute named "bcrypt_hash".
