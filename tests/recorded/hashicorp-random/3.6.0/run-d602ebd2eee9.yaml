asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_string" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
        min_numeric = one([terraform_data.later_8.output]) # assumed: the edit

      }

      provider "random" {
      }

      resource "terraform_data" "later_8" {
        input = 9
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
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
