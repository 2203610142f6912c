asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "db" {
        length  = 16
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
    step2: |
      resource "random_password" "db" {
        length  = 20 # assumed: the edit
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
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
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.db
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$OPwy8.tKCTney9R8FyUxfOt.B1zdv3uyJd9dYqzO9FzzCSkQsMmeC"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [length]
        before: '16'
        after: '20'
      - path: [result]
        before: '"7hrSufb7IBl8F9pi"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [length]
