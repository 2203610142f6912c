asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "a" {
        length = 16
        keepers = {
          old = null
          env = "dev"
        }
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
        keepers = { env = "dev" } # assumed: the edit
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
        before: '"$2a$10$dsCytFGYIH5nwlRoZ5xdnOGGqKVer2dvlwHFOO8hOYJn/7W0ecTQe"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        before: '{"env": "dev", "old": null}'
        after: '{"env": "dev"}'
      - path: [result]
        before: '">03G*RcPV9TbrPX#"'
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
    - address: random_password.a
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$D9k7EGdgX0eQgha7In./aenx5GXfLzRSedb1F6LEh2SRcCfy5RBli"'
        after: (known after apply)
        sensitive: true
      - path: [id]
        before: '"none"'
        after: (known after apply)
      - path: [keepers]
        before: '{"env": "dev", "old": null}'
        after: '{"env": "dev"}'
      - path: [result]
        before: '"=@@g*t2RVYcoekr%"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
