asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "2101-01-01T00:00:00Z" # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
        }
      }
    step2: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = one([terraform_data.later_1.output]) # assumed: the edit # assumed: required

      }

      provider "time" {
      }

      resource "terraform_data" "later_1" {
        input = "2102-01-01T00:00:00Z"
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.7.2" }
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
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_rotating]
  - action: plan
    exit_status: 0
    planned: [time_rotating, terraform_data]
    changes:
    - {address: terraform_data.later_1, resource: terraform_data, action: create}
    - address: time_rotating.example
      resource: time_rotating
      action: replace
      differences:
      - path: [day]
        before: '30'
        after: (known after apply)
      - path: [hour]
        before: '12'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-30T12:06:39Z"'
        after: (known after apply)
      - path: [minute]
        before: '6'
        after: (known after apply)
      - path: [month]
        before: '12'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2026-12-30T12:06:39Z"'
        after: (known after apply)
      - path: [rotation_rfc3339]
        before: '"2101-01-01T00:00:00Z"'
        after: (known after apply)
      - path: [second]
        before: '39'
        after: (known after apply)
      - path: [unix]
        before: '1798632399'
        after: (known after apply)
      - path: [year]
        before: '2026'
        after: (known after apply)
      forced_by:
      - [rotation_rfc3339]
  - action: apply
    exit_status: 0
    planned: [time_rotating, terraform_data]
    changes:
    - address: time_rotating.example
      resource: time_rotating
      differences:
      - path: [id]
        before: '"2026-12-30T12:06:39Z"'
        after: '"2026-12-30T12:06:42Z"'
      - path: [rfc3339]
        before: '"2026-12-30T12:06:39Z"'
        after: '"2026-12-30T12:06:42Z"'
      - path: [rotation_rfc3339]
        before: '"2101-01-01T00:00:00Z"'
        after: '"2102-01-01T00:00:00Z"'
      - path: [second]
        before: '39'
        after: '42'
      - path: [unix]
        before: '1798632399'
        after: '1798632402'
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, time_rotating]
