asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "local_file" "copy" {
        source   = "master.conf"
        filename = "live.conf"
      }

      provider "local" {
      }

      terraform {
        required_providers {
          local = { source = "hashicorp/local", version = "2.4.1" }
        }
      }
  steps:
  - action: plan
    fixtures:
    - path: master.conf
      value: |
        example
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [local_file]
