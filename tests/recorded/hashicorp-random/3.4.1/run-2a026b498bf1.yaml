asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_password" "reporting_db" {
        length           = 20
        override_special = "#-_"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }
    step2: |
      resource "random_password" "reporting_db" {
        length           = 20
        override_special = "#-_"
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.1" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 3.1.0}
  - {action: plan, role: control, release: 3.1.0}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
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
  - action: apply
    exit_status: 0
    planned: [random_password]
    changes:
    - address: random_password.reporting_db
      resource: random_password
      differences:
      - path: [bcrypt_hash]
        after: '"$2a$10$C21DGZDPAcppO3jgQZ6LBemBQfVX9woIsqNAGBM/5KHjzP1fytgP2"'
      - path: [numeric]
        after: 'true'
  - action: plan
    exit_status: 0
    planned: [random_password]
