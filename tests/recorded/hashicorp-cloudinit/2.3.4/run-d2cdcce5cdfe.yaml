asked:
  terraform: 1.7.5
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
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [data.cloudinit_config]
  - action: plan
    exit_status: 0
    planned: [data.cloudinit_config]
  - action: apply
    exit_status: 0
    planned: [data.cloudinit_config]
  - action: plan
    exit_status: 0
    planned: [data.cloudinit_config]
