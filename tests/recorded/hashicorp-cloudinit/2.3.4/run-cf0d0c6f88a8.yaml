asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "cloudinit_config" "vm" {
        gzip          = false
        base64_encode = false

        part {
          content_type = "text/cloud-config"
          content      = "packages: [git]"
        }
      }

      provider "cloudinit" {
      }

      terraform {
        required_providers {
          cloudinit = { source = "hashicorp/cloudinit", version = "2.3.4" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [data.cloudinit_config]
