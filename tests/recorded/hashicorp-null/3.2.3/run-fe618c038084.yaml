asked:
  terraform: 1.7.5
  configurations:
    step1: |
      resource "null_resource" "migrate" {
        triggers = { example1 = "example1" } # assumed: the reporter's value failed
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
    step2: |
      resource "null_resource" "migrate" {
        triggers = { example2 = "example2" } # assumed: any other value # assumed: the reporter's value failed
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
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
    - address: null_resource.migrate
      resource: null_resource
      action: replace
      differences:
      - path: [id]
        before: '"3228186118848548322"'
        after: (known after apply)
      - path: [triggers, example1]
        before: '"example1"'
      - path: [triggers, example2]
        after: '"example2"'
      forced_by:
      - [triggers]
