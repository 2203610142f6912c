asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "it" {
        length = local.n
      }
      locals {
        n = 8
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }
    step2: |
      resource "random_string" "it" {
        length = local.n
      }
      locals {
        n = 9
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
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
    - address: random_string.it
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"z)nd*q0u"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '9'
      - path: [result]
        before: '"z)nd*q0u"'
        after: (known after apply)
      forced_by:
      - [length]
run 2:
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
    - address: random_string.it
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"YBz2?mHF"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '9'
      - path: [result]
        before: '"YBz2?mHF"'
        after: (known after apply)
      forced_by:
      - [length]
