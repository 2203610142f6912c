asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: The terraform block left out: its backend and version constraints are replaced

      # assumed: provider.random left out: it is replaced by offline settings

      resource "random_string" "suffix" {
        length  = 10
        lower   = false
        upper   = false
        numeric = false
        special = false
      }

      output "suffix" {
        value = random_string.suffix.result
      }

      provider "random" {
      }

      terraform {
        required_providers {
          random = { source = "hashicorp/random", version = "3.6.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [random_string]
