asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "external" "it" {
        program = ["/python/bin/python3", "-c", "import signal; signal.pause()"]
      }

      provider "external" {
      }

      terraform {
        required_providers {
          external = { source = "hashicorp/external", version = "2.4.0" }
        }
      }
  may_hang: true
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: -9
    planned: [data.external]
    log: |-
      Terraform 1.15.5
      data.external.it: Refreshing...
    stalled: true
    stall:
      kind: blocked
      seconds: 2.0
      reached_out: true
      addresses: [data.external.it]
