asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "broker" {
        length           = 40
        override_special = "-+"

        keepers = {
          marker = var.rotation_marker # optional module input, null unless someone wants a new password
        }
      }

      # assumed: vault_generic_secret.broker left out: it belongs to another provider

      provider "random" {
      }

      variable "rotation_marker" {
        default = null # assumed: tried as the trigger for var.rotation_marker
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "broker" {
        length           = 40
        override_special = "-+"

        keepers = {
          marker = var.rotation_marker # optional module input, null unless someone wants a new password
        }
      }

      # assumed: vault_generic_secret.broker left out: it belongs to another provider

      provider "random" {
      }

      variable "rotation_marker" {
        default = null # assumed: tried as the trigger for var.rotation_marker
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
    - address: random_password.broker
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$jwOopc.V5no2AOA5bZqxoOg6D6munXtS0Tg4T4IoM2JTYcF6dHT8i"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"marker": null}'
      - path: [result]
        before: '"YoHLMjVCCWVFg2fmLvFaQCYR5pXEBZXLkvVzLMEX"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
run 2:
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
    - address: random_password.broker
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$sQODoBrjPs2RixK/ekGu/uk7dAgBx4W3XV2nsRXeQwwSZbYF2jm9O"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"marker": null}'
      - path: [result]
        before: '"sEAuufl-Bo-Fdhh5JfLnMHdXFnpsrjmOqZIWpbh4"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
