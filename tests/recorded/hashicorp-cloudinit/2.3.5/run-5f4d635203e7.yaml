asked:
  terraform: 1.9.6
  configurations:
    step1: |
      resource "cloudinit_config" "boot" {
        gzip          = false
        base64_encode = false

        part {
          content_type = "text/x-shellscript"
          content      = "#!/bin/sh\necho ready\n"
        }
      }

      provider "cloudinit" {
      }

      terraform {
        required_providers {
          cloudinit = { source = "hashicorp/cloudinit", version = "2.3.5" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [cloudinit_config]
    began: true
  - action: plan
    exit_status: 0
    planned: [cloudinit_config]
  - action: apply
    exit_status: 0
    planned: [cloudinit_config]
  - action: plan
    exit_status: 0
    planned: [cloudinit_config]
