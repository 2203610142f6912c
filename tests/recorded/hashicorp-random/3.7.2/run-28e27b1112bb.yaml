asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "it" {
        min = 2 # assumed: any other value
        max = var.most
      }

      provider "random" {
      }

      variable "most" {
        default = 1001 # assumed: placeholder for var.most
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
    step2: |
      resource "random_integer" "it" {
        min = 1
        max = var.most
      }

      provider "random" {
      }

      variable "most" {
        default = 1001 # assumed: placeholder for var.most
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
  - action: plan
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.it
      resource: random_integer
      action: replace
      differences:
      - path: [id]
        before: '"457"'
        after: (known after apply)
      - path: [min]
        before: '2'
        after: '1'
      - path: [result]
        before: '457'
        after: (known after apply)
      forced_by:
      - [min]
  - action: apply
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.it
      resource: random_integer
      differences:
      - path: [id]
        before: '"457"'
        after: '"514"'
      - path: [min]
        before: '2'
        after: '1'
      - path: [result]
        before: '457'
        after: '514'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
