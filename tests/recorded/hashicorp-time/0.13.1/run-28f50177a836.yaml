asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_offset" "expiry" {
        offset_days = 30
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
        }
      }
    step2: |
      resource "time_offset" "expiry" {
        offset_days = 31 # assumed: any other value
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.13.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: apply, configuration: step2, role: setup}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_offset]
    began: true
  - action: plan
    exit_status: 0
    planned: [time_offset]
  - action: apply
    exit_status: 0
    planned: [time_offset]
    changes:
    - address: time_offset.expiry
      resource: time_offset
      differences:
      - path: [day]
        before: '29'
        after: '30'
      - path: [offset_days]
        before: '30'
        after: '31'
      - path: [rfc3339]
        before: '"2027-01-29T05:59:26Z"'
        after: '"2027-01-30T05:59:26Z"'
      - path: [unix]
        before: '1801202366'
        after: '1801288766'
    began: true
  - action: plan
    exit_status: 0
    planned: [time_offset]
