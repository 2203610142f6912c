asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random" }
        }
      }

      resource "random_pet" "it" {
        length = 2
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_pet]
    began: true
