asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "vlan" {
        min = 100
        max = 201 # assumed: any other value
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
    step2: |
      resource "random_integer" "vlan" {
        min = 100
        max = 200
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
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
    - address: random_integer.vlan
      resource: random_integer
      action: replace
      differences:
      - path: [id]
        before: '"142"'
        after: (known after apply)
      - path: [max]
        before: '201'
        after: '200'
      - path: [result]
        before: '142'
        after: (known after apply)
      forced_by:
      - [max]
  - action: apply
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.vlan
      resource: random_integer
      differences:
      - path: [id]
        before: '"142"'
        after: '"158"'
      - path: [max]
        before: '201'
        after: '200'
      - path: [result]
        before: '142'
        after: '158'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_integer]
