asked:
  terraform: 1.9.8
  configurations:
    step1: |
      resource "null_resource" "migrate" {
        triggers = {
          schema = "7"
          app    = "12"
        }
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
    step2: |
      resource "null_resource" "migrate" {
        triggers = { app    = "12", schema = "7" } # assumed: the edit
      }

      provider "null" {
      }

      terraform {
        required_providers {
          null = { source = "hashicorp/null", version = "3.2.3" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [null_resource]
    began: true
  - action: plan
    exit_status: 0
    planned: [null_resource]
  - action: plan
    exit_status: 0
    planned: [null_resource]
