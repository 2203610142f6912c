asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "first" {
        length = 8
      }

      resource "random_string" "second" {
        length = 16
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_string" "first" {
        length = 10 # assumed: the edit
      }

      resource "random_string" "second" {
        length = 16
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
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
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.first
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"jRWqDAyZ"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '10'
      - path: [result]
        before: '"jRWqDAyZ"'
        after: (known after apply)
      forced_by:
      - [length]
