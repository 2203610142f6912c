asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
        keepers = {} # assumed: the edit

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "example" { # assumed: the report gives no whole resource
        length = 101 # assumed: required
        keepers = {} # assumed: the edit

      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.2" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
  - {action: plan, configuration: step2}
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [random_password]
    began: true
  - action: plan
    exit_status: 0
    planned: [random_password]
  - action: plan
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.example
      resource: random_password
      differences:
      - path: [keepers]
        after: '{}'
      - path: [override_special]
        after: '""'
run 2: *id001
