asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "a"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: "resource \"local_file\" \"it\" {\n  filename = \"a.txt\"\n  content = \"b\"\n  lifecycle {\n  \n}\n}\n\nprovider \"local\" {\n}\n\nterraform {\n  required_providers {\n    local = { source = \"hashicorp/local\" }\n  }\n}\n"
    contrast: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = "ab" # assumed: any other value
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: plan, configuration: contrast, role: contrast}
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
    - address: local_file.it
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"a"'
        after: '"b"'
      - path: [file_permission]
        before: '"0600"'
        after: '"0777"'
      - path: [id]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      forced_by:
      - [file_permission]
      - [content]
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.it
      resource: local_file
      action: replace
      differences:
      - path: [content]
        before: '"a"'
        after: '"ab"'
      - path: [id]
        before: '"86f7e437faa5a7fce15d1ddcb9eaeaea377667b8"'
        after: (known after apply)
      forced_by:
      - [content]
