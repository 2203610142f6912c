asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_integer" "vlan" {
        min = 100
        max = 200
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.3" }
        }
      }
  steps:
  - {action: apply}
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_integer]
    began: true
  - action: destroy
    exit_status: 0
    planned: [random_integer]
    began: true
