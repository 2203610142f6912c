asked:
  terraform: 1.15.5
  configurations:
    step1: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.1.0" }
        }
      }

      resource "random_password" "database" {
        length = 24
        keepers = {
          rotation = null
        } # assumed: tried as the trigger for var.rotation
      }
    step2: |
      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.4.2" }
        }
      }

      resource "random_password" "database" {
        length = 24
        keepers = {
          rotation = null
        } # assumed: tried as the trigger for var.rotation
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
    - address: random_password.database
      resource: random_password
      differences:
      - path: [keepers]
        after: '{"rotation": null}'
      - path: [override_special]
        after: '""'
run 2: *id001
