asked:
  terraform: 1.15.5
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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [cloudinit_config]
