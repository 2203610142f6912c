asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "cloudinit_config" "a" {}

      provider "cloudinit" {
      }

      terraform {
        required_providers {
          cloudinit = { source = "hashicorp/cloudinit", version = "2.3.2" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Block, detail: Block part must have a configuration value as the provider has marked it as required, resource: data.cloudinit_config, line: 1, code: 'data "cloudinit_config" "a" {}'}
    log: |-
      Error: Invalid Block
        with data.cloudinit_config.a,
        on main.tf line 1: data "cloudinit_config" "a" {}
      Block part must have a configuration value as the provider has marked it as required
