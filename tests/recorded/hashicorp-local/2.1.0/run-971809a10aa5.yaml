asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "token" {
        filename = "token.txt"
        content = "not a real token"
        file_permission = "0600"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.1.0" }
        }
      }
    contrast: |
      resource "local_file" "token" {
        filename = "token.txtb" # assumed: any other value
        content = "not a real token"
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
  - {action: plan, role: control}
  - action: plan
    fixtures:
    - {path: token.txt, kind: mode, value: '0666'}
  - {action: plan, configuration: contrast, role: contrast}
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
  - action: plan
    exit_status: 0
    planned: [local_file]
    changes:
    - address: local_file.token
      resource: local_file
      action: replace
      differences:
      - path: [filename]
        before: '"token.txt"'
        after: '"token.txtb"'
      - path: [id]
        before: '"019a4a62aec63db077317ab7bb429db75652401e"'
        after: (known after apply)
      forced_by:
      - [filename]
run 2: *id001
