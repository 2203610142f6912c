asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "f" {
        filename = "f"
        content = "a"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: |
      resource "local_file" "f" {
        filename = "f"
        content = "b"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, configuration: step2}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.f
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"a"'
        after: '"b"'
      - path: [id]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      forced_by:
      - [content]
run 2: *id001
