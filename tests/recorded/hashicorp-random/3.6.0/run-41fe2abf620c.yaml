asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "suffix" {
        length  = 8
        special = false
      }

      output "suffix" {
        value = random_string.suffix.result
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
    step2: |
      resource "random_string" "suffix" {
        length  = 12 # assumed: the edit
        special = false
      }

      output "suffix" {
        value = random_string.suffix.result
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
  - {action: apply, configuration: step2, role: setup}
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
    - address: random_string.suffix
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"EUxjdw29"'
        after: (known after apply)
      - path: [length]
        before: '8'
        after: '12'
      - path: [result]
        before: '"EUxjdw29"'
        after: (known after apply)
      forced_by:
      - [length]
  - action: apply
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.suffix
      resource: random_string
      differences:
      - path: [id]
        before: '"EUxjdw29"'
        after: '"Az9ptwgHpfCq"'
      - path: [length]
        before: '8'
        after: '12'
      - path: [result]
        before: '"EUxjdw29"'
        after: '"Az9ptwgHpfCq"'
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
