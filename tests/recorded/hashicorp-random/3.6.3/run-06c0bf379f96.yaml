asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "a" {
        length = 4
        special = one([terraform_data.later_0.output]) # assumed: the edit
      }

      provider "random" {
      }

      resource "terraform_data" "later_0" {
        input = false
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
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
    planned: [terraform_data, random_string]
    began: true
  - action: plan
    exit_status: 0
    planned: [terraform_data, random_string]
  - action: apply
    exit_status: 0
    planned: [terraform_data, random_string]
  - action: plan
    exit_status: 0
    planned: [terraform_data, random_string]
