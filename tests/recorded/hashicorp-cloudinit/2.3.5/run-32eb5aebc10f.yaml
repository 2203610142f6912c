asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "cloudinit_config" "boot" {
        base64_encode = false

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
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Configuration, detail: Expected base64_encode to be set to true when gzip is true., resource: data.cloudinit_config, line: 2, code: base64_encode = false}
    log: |-
      Terraform 1.15.5
      Error: Invalid Attribute Configuration
        with data.cloudinit_config.boot,
        on main.tf line 2: base64_encode = false
      Expected base64_encode to be set to true when gzip is true.
