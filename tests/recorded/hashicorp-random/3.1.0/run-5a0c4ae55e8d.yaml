asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "suffix" {
        length  = 8
        special = false
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: import, address: random_string.suffix, import_id: '{id}'}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - {action: import, exit_status: 0, began: true}
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.suffix
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"BcfuIfuN"'
        after: (known after apply)
      - path: [length]
        after: '8'
      - path: [lower]
        after: 'true'
      - path: [min_lower]
        after: '0'
      - path: [min_numeric]
        after: '0'
      - path: [min_special]
        after: '0'
      - path: [min_upper]
        after: '0'
      - path: [number]
        after: 'true'
      - path: [result]
        before: '"BcfuIfuN"'
        after: (known after apply)
      - path: [special]
        after: 'false'
      - path: [upper]
        after: 'true'
      forced_by:
      - [min_lower]
      - [min_upper]
      - [min_numeric]
      - [min_special]
      - [lower]
      - [upper]
      - [number]
      - [length]
      - [special]
run 2:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_string]
  - {action: import, exit_status: 0, began: true}
  - action: plan
    exit_status: 0
    planned: [random_string]
    changes:
    - address: random_string.suffix
      resource: random_string
      action: replace
      differences:
      - path: [id]
        before: '"tSHwS7HU"'
        after: (known after apply)
      - path: [length]
        after: '8'
      - path: [lower]
        after: 'true'
      - path: [min_lower]
        after: '0'
      - path: [min_numeric]
        after: '0'
      - path: [min_special]
        after: '0'
      - path: [min_upper]
        after: '0'
      - path: [number]
        after: 'true'
      - path: [result]
        before: '"tSHwS7HU"'
        after: (known after apply)
      - path: [special]
        after: 'false'
      - path: [upper]
        after: 'true'
      forced_by:
      - [min_lower]
      - [min_upper]
      - [min_numeric]
      - [min_special]
      - [lower]
      - [upper]
      - [number]
      - [length]
      - [special]
