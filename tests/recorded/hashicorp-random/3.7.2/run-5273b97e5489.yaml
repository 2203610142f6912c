asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "db" {
        length           = 20
        special          = false
        override_special = "!#"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
    step2: |
      resource "random_password" "db" {
        length           = 20
        special          = false
        override_special = "!#_" # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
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
        before: '"$2a$10$aIUW62/gu74PZQGw3lSU8unZwlQVAvv4Iw8lIEAOYtdd7bzVEXjrW"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [override_special]
        before: '"!#"'
        after: '"!#_"'
      - path: [result]
        before: '"eW4TWxMHdZYww3VvuKsa"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [override_special]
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
    - address: random_password.db
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$Lb7ge9cBXPHVbC3lhfDFSOwotjHQPQp9Py/RwxnaTiRNVtQGqPK52"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [override_special]
        before: '"!#"'
        after: '"!#_"'
      - path: [result]
        before: '"0zqgwvu9mPZnkRoqHSzc"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [override_special]
