asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_minutes = 1 # assumed: required
        triggers = { key = one([terraform_data.later_1.output]) } # assumed: the edit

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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [terraform_data, time_rotating]
