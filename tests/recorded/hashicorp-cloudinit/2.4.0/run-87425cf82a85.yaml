asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "cloudinit_config" "it" {
        part {
          content = "a"
        }
      }

      provider "cloudinit" {
      }

      terraform {
        required_providers {
          cloudinit = { source = "hashicorp/cloudinit", version = "2.4.0" }
        }
      }
  steps:
  - {action: plan}
  shows: [content_type]
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [data.cloudinit_config]
    values:
    - {attribute: content_type, address: data.cloudinit_config.it, text: text/plain}
