asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = one([terraform_data.later_1.output]) # assumed: the edit

      }

      provider "time" {
      }

      resource "terraform_data" "later_1" {
        input = "example2"
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: Incorrect attribute value type, detail: 'Inappropriate value for attribute "triggers": map of string required, but have string.', resource: time_rotating, line: 3, code: 'triggers = one([terraform_data.later_1.output]) # assumed: the edit'}
    planned: [terraform_data]
    log: |-
      Terraform 1.15.5
      terraform_data.later_1: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Incorrect attribute value type
        on main.tf line 3: triggers = one([terraform_data.later_1.output]) # assumed: the edit
      Inappropriate value for attribute "triggers": map of string required, but have string.
