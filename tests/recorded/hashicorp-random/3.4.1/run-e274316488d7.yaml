asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "database" {
        length = 24

        keepers = {
          rotation = var.rotation # null until someone asks for a new password
        }
      }

      provider "random" {
      }

      variable "rotation" {
        default = null # assumed: tried as the trigger for var.rotation
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "database" {
        length = 24

        keepers = {
          rotation = var.rotation # null until someone asks for a new password
        }
      }

      provider "random" {
      }

      variable "rotation" {
        default = null # assumed: tried as the trigger for var.rotation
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
    - address: random_password.database
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$w43NwS3QlyBq5fTmZS/Sj.0DsB3wfcfCIJHZooCRLtdZB3h4aF8.q"'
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
        before: '"EZL%JWcoLvW>uyio4(:Q+IQl"'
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
    - address: random_password.database
      resource: random_password
      action: replace
      differences:
      - path: [bcrypt_hash]
        before: '"$2a$10$z1jVPkC5mLx4NmEoQdw7G.mjPp6yYIe1v7BjfhgPA1Z3.Whq4UUKG"'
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
        before: '"Rq>?a59U*7_wgV}1CFg)jy}O"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
