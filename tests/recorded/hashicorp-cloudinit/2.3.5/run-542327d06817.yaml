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
run 1: &id001
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: Invalid Attribute Configuration, detail: Expected base64_encode to be set to true when gzip is true., resource: data.cloudinit_config, line: 2, code: base64_encode = false}
    log: |-
      Error: Invalid Attribute Configuration
        with data.cloudinit_config.boot,
        on main.tf line 2: base64_encode = false
      Expected base64_encode to be set to true when gzip is true.
run 2: *id001
run 3: *id001
