asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 8
        keepers = {} # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "it" {
        length = 8
        keepers = {} # assumed: the edit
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
    - address: random_password.it
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$ndKfUNRbS2xMxSRfYSs9Cen06M0XoyRjEZpJSMRwMPZQXOVdfVZZ."'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"b4R{I{xc"'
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
    - address: random_password.it
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$Hdq/C/qObz840V3JLsUI2OnSJ08vgB/QsCMDQOUsVchm/Al0NzQmK"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"rA53a7=5"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
