asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "example" { # assumed: the report gives no whole resource
        length = 141 # assumed: required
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
        length = 141 # assumed: required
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
        before: '"$2a$10$eYgMGXjnr0JNlCLPVFyZd.xw9neP526VH7ElOl.nW4kXrf7ihJU/e"'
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
        before: '"tN$IDKunC>!8iec=HcB$ort8S$JhRVzDnx)dxIiDg#U)1zb5fQ_<F!QGhI[f4)ZL!lh[EnTdV)]O3{eXpmQ&lJ(8aBcFaMpm5k#Zs:NkCxi=Uo#b$*=-OUd6[CpC7]&{XF5M>G)qWbfuX"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
