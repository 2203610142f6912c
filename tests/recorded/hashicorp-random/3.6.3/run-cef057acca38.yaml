asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "a" {
        length = 16
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
    step2: |
      resource "random_password" "a" {
        length = 16
        min_upper = 1 # assumed: required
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
    - address: random_password.a
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$NAtMShgLZXQPwi0gRHcSsOMXvY5OnMptJpnKh2Lv0yKMfaQvrU73W"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [min_upper]
        before: '0'
        after: '1'
      - path: [result]
        before: '"cuUjeYZy!cPAu@U$"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [min_upper]
