asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }

      resource "random_string" "it" {
        length  = 8
        special = false
        lower   = false
        numeric = false
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_string]
    began: true
