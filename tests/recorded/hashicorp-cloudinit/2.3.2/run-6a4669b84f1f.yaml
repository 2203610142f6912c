asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "cloudinit_config" "a" {
        part { # assumed: required
          content = "example1" # assumed: required
        }
      }

      provider "cloudinit" {
      }

      terraform {
        required_providers {
          cloudinit = { source = "hashicorp/cloudinit", version = "2.3.2" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [data.cloudinit_config]
