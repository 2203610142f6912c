asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "b"
        file_permission = "0600"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, configuration: step2, role: control}
  - action: plan
    fixtures:
    - {path: a.txt, kind: mode, value: '0666'}
  - {action: plan, configuration: step2, role: contrast}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [local_file]
    began: true
  - &id001
    action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.it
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
  - action: plan
    exit_status: 0
    planned: [local_file]
  - *id001
