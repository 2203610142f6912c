asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a"
        content = "a"
        file_permission = "0777" # assumed: the edit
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
        filename = "a"
        content = "a"
        file_permission = "0600" # assumed: the edit
      }

      provider "local" {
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
run 1: &id001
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
      - path: [file_permission]
        before: '"0777"'
        after: '"0600"'
      - path: [id]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      forced_by:
      - [file_permission]
run 2: *id001
