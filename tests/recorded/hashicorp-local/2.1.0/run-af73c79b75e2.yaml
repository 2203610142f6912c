asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = timestamp()
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.it
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"2026-12-30T05:06:18Z"'
        after: (known after apply)
      - path: [id]
        before: '"a13b011e1b44e3678420c0f3846cf6e9abfd5277"'
        after: (known after apply)
      forced_by:
      - [content]
  - action: apply
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.it
      resource: local_file
      differences:
      - path: [content]
        before: '"2026-12-30T05:06:18Z"'
        after: '"2026-12-30T05:06:20Z"'
      - path: [id]
        before: '"a13b011e1b44e3678420c0f3846cf6e9abfd5277"'
        after: '"ed10f30a2f6524a15f2bb8965c02a9a5a48fd54f"'
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.it
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"2026-12-30T05:06:20Z"'
        after: (known after apply)
      - path: [id]
        before: '"ed10f30a2f6524a15f2bb8965c02a9a5a48fd54f"'
        after: (known after apply)
      forced_by:
      - [content]
