asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = var.length
        keepers = {} # assumed: the edit
      }

      provider "random" {
      }

      variable "length" {
        default = 141 # assumed: placeholder for var.length
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "it" {
        length = var.length
        keepers = {} # assumed: the edit
      }

      provider "random" {
      }

      variable "length" {
        default = 141 # assumed: placeholder for var.length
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
        before: '"$2a$10$pDGHjy2a3ztKflWzd7NmIOtU6naB4RbCfMxLZEiqW5RY6L2Fshb02"'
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
        before: '"=FpzXiV?=yE%mee9Kd2G:-h$i7P(<czEsGB)vzd>PDF-x%kDYVblCcDOueRu)kw&iZT8U%IFeV7Auk28V&26kx)D<B7cCgM#fz@6APL#Vth@v%zFY5q_Tc0ivYnv1cD{=X%V?rdD:YjN#"'
        after: (known after apply)
        sensitive: true
      forced_by:
      - [keepers]
