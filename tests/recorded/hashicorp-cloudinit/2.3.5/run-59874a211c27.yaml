asked:
  terraform: 1.9.8
  configurations:
    step1: |
      data "cloudinit_config" "boot" {
        base64_encode = true # assumed: the reporter's value failed

        part {
          content_type = "text/x-shellscript"
          content      = "#!/bin/sh\necho hi"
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
