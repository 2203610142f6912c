asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = 1.5
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    step2: |
      resource "local_file" "it" {
        filename = "a.txt"
        content = 1.50
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local" }
        }
      }
    contrast: |
      resource "local_file" "it" {
        filename = "a.txtb" # assumed: any other value
        content = 1.5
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
    - address: local_file.it
      resource: local_file
      action: replace
      differences:
      - path: [filename]
        before: '"a.txt"'
        after: '"a.txtb"'
      - path: [id]
        before: '"aa8f289ebe6d4db1b4a1038b8931ec8c2b5399fb"'
        after: (known after apply)
      forced_by:
      - [filename]
run 2: *id001
