asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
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
      resource "random_password" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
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
    - address: random_password.example
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$1usYkBzZloOLIkxJh2Br3u4M2TZKPR/VYLP9xVJBkJCXiYkMSTai6"'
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
        before: '"1tY<dt$YUtV6:uBNwdRo-jY]Ur]oh[[G[m7MdNV*?Nu@l)<>Tt4#$?nctiki9[RCf@m-(*M#IA@ar_S--W)Kk!QA)w>[0*]o@]7pU"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
