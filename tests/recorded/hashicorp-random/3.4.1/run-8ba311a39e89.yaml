asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "it" {
        length = 20
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  shows: [special]
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
    values:
    - {attribute: special, address: random_password.it, text: 'true'}
  - action: plan
    exit_status: 0
    planned: [random_password]
    values:
    - {attribute: special, address: random_password.it, text: 'true'}
