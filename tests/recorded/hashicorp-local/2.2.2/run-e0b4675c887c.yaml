asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "<script>alert(1)</script><b hx-get=/x>" # <script>alert(1)</script><b hx-get=/x>
        content = "example2" # assumed: any other value
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
    step2: |
      resource "local_file" "a" {
        filename = "<script>alert(1)</script><b hx-get=/x>" # <script>alert(1)</script><b hx-get=/x>
        content = var.x
      }

      provider "local" {
      }

      variable "x" {
        default = "example1" # assumed: placeholder for var.x
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.2.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.a
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"example2"'
        after: '"example1"'
      - path: [id]
        before: '"2a96fb974403f406d57857424ee7c62a1c6d4723"'
        after: (known after apply)
      forced_by:
      - [content]
  - action: apply
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.a
      resource: local_file
      differences:
      - path: [content]
        before: '"example2"'
        after: '"example1"'
      - path: [id]
        before: '"2a96fb974403f406d57857424ee7c62a1c6d4723"'
        after: '"2989ab24b9e79f729d27649f39b4109a30226b1a"'
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
