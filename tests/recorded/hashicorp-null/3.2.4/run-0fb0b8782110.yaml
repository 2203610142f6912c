asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "null_resource" "deploy" {
        triggers = { release = "1.1" }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.4" }
        }
      }
    step2: |
      resource "null_resource" "deploy" {
        triggers = { release = "1.10" } # assumed: the edit
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.4" }
        }
      }
    contrast: |
      resource "null_resource" "deploy" {
        triggers = { release = "1.2" } # assumed: any other value
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.4" }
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
    planned: [null_resource]
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.deploy
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"8031929220260676140"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"1.1"'
        after: '"1.10"'
      forced_by:
      - [triggers]
  - action: plan
    exit_status: 0
    planned: [null_resource]
    changes:
    - address: null_resource.deploy
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"8031929220260676140"'
        after: (known after apply)
      - path: [triggers, release]
        before: '"1.1"'
        after: '"1.2"'
      forced_by:
      - [triggers]
