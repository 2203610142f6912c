asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "p" {
        length = 20
        keepers = {
          marker = null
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
      resource "random_password" "p" {
        length = 20
        keepers = {
          marker = null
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
    - address: random_password.p
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$PZXcS7TjpPI58sw9NuKfouWvcOEqvxv6tyU4Kq4HsuAYYjH6KkdQi"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"marker": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"[]tPpCB<B8CKhIvM5eI["'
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
    - address: random_password.p
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$54olQ2pI2EGiOekcYqG0YOJNcN0eT/0jMev77WOJBX17CJzxKglzO"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"marker": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"j-3l88poNtUS]F-j#7l="'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
