asked:
  terraform: 1.15.5
  configurations:
    step1: |
      variable "rotation" {
        default = null
      }

      resource "random_password" "cache" {
        length = 32
        keepers = {
          rotation = var.rotation
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      variable "rotation" {
        default = null
      }

      resource "random_password" "cache" {
        length = 32
        keepers = {
          rotation = var.rotation
        }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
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
    - address: random_password.cache
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$TuVZQv9OrZYLvpoeJUxpf.noagFeUkj1Ovv30LykIsjlUbET.20/O"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"rotation": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"T:j}nDZ7{2]goLzk}Ay>*{Xnw1oHIB!d"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
