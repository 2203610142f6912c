asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
    exit_status: 0
    planned: [terraform_data, time_rotating]
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, time_rotating]
  - action: apply
    exit_status: 0
    planned: [terraform_data, time_rotating]
  - action: plan
    exit_status: 0
    planned: [terraform_data, time_rotating]
