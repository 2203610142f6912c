asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "a" {
        filename = "a.txt"
        content = one([terraform_data.later_0.output]) # assumed: the edit
      }

      provider "local" {
      }

      resource "terraform_data" "later_0" {
        input = "hi"
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.5.2" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [terraform_data, local_file]
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, local_file]
  - action: apply
    exit_status: 0
    planned: [terraform_data, local_file]
  - action: plan
    exit_status: 0
    planned: [terraform_data, local_file]
