asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 8
        keepers = { a = null }
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.it
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$XPDzpzkLlFtbA4XvyQqjju3hC/bASnn.VtRqyi26mNW5IstWz/TfO"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"a": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"w0DStH%S"'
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
    changes:
    - address: random_password.it
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$1AqejK8MzLXamTaFKQacXuZTWy42GYA9onr5I9HrNAj40WAOm/VPa"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        after: '{"a": null}'
      - path: [override_special]
        after: (known after apply)
      - path: [result]
        before: '"AnnnT+eH"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
