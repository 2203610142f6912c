asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "random_pet" "it" {
        keepers = map("a", "b")
        length = 1
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "2.3.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Error in function call, detail: 'Call to function "map" failed: the "map" function was deprecated in Terraform v0.12 and is no longer available; use tomap({ ... }) syntax to write a literal map.', resource: random_pet, line: 2, code: 'keepers = map("a", "b")'}
    log: |-
      Terraform 1.15.5
      Error: Error in function call
        on main.tf line 2: keepers = map("a", "b")
      Call to function "map" failed: the "map" function was deprecated in Terraform v0.12 and is no longer available; use tomap({ ... }) syntax to write a literal map.
