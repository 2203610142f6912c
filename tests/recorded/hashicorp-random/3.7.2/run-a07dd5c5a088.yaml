asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "random_integer" "port" {
        min = 20000
        max = 29999
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
    step2: |
      resource "random_integer" "port" {
        min = 20000
        max = 20999 # assumed: the edit
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.7.2" }
        }
      }
    contrast: |
      resource "random_integer" "port" {
        min = 20000
        max = 30000 # assumed: any other value
      }

      provider "random" {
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
  - {action: plan, configuration: contrast, role: contrast}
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
    - address: random_integer.port
      resource: random_integer
      action: replace
      differences:
      - path: [id]
        before: '"29554"'
        after: (known after apply)
      - path: [max]
        before: '29999'
        after: '20999'
      - path: [result]
        before: '29554'
        after: (known after apply)
      forced_by:
      - [max]
  - action: plan
    exit_status: 0
    planned: [random_integer]
    changes:
    - address: random_integer.port
      resource: random_integer
      action: replace
      differences:
      - path: [id]
        before: '"29554"'
        after: (known after apply)
      - path: [max]
        before: '29999'
        after: '30000'
      - path: [result]
        before: '29554'
        after: (known after apply)
      forced_by:
      - [max]
