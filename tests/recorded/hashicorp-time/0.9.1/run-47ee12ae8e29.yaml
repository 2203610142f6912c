asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "token" {
        rotation_rfc3339 = timeadd(timestamp(), "2h")
        rotation_months = 4 # assumed: required
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
    step2: |
      resource "time_rotating" "token" {
        rotation_rfc3339 = timeadd(timestamp(), "2h")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 1
    errors:
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("2027-05-01T01:11:41Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-31T03:11:40Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      time_rotating.token: Refresh complete [id=2026-12-31T01:11:41Z]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("2027-05-01T01:11:41Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-31T03:11:40Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
