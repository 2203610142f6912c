asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "lease" {
        rotation_rfc3339 = timeadd(timestamp(), "12h")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.10.0" }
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
    planned: [time_rotating]
    began: true
  - action: plan
    exit_status: 1
    errors:
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.lease.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2027-01-01T01:05:27Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      time_rotating.lease: Refresh complete [id=2026-12-31T13:05:27Z]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.lease.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2027-01-01T01:05:27Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
