asked:
  terraform: 1.15.5
  configurations:
    step1: |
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
  - {action: apply}
  - {action: destroy}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [time_rotating]
    began: true
  - action: destroy
    exit_status: 1
    errors:
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T11:22:12Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      time_rotating.token: Refreshing state... [id=2026-12-30T09:22:12Z]
      time_rotating.token: Refresh complete [id=2026-12-30T09:22:12Z]
      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T11:22:12Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
