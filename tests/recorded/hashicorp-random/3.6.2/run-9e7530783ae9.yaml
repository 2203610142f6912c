asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "legacy" {
        length = 22
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, address: random_password.legacy, import_id: '{result}'}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - {action: import, exit_status: 0, began: true}
  - action: plan
    exit_status: 0
    planned: [random_password]
