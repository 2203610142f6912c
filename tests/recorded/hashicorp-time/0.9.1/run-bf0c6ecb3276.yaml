asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "token" {
        count            = 2
        rotation_rfc3339 = timeadd(timestamp(), "45m")
      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.9.1" }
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
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[1].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:27Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[0].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:27Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      This is a bug in the provider, which should be reported in the provider's own issue tracker.

      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[0].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:27Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
run 2:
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
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[0].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:29Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[1].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:29Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      This is a bug in the provider, which should be reported in the provider's own issue tracker.

      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token[1].rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T06:12:29Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
