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
          time = { source = "hashicorp/time", version = "0.7.2" }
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
  - {action: apply, role: setup, release: 0.7.2}
  - {action: plan, role: control, release: 0.7.2}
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
    exit_status: 0
    planned: [time_rotating]
    changes:
    - address: time_rotating.token
      resource: time_rotating
      action: replace
      differences:
      - path: [day]
        before: '30'
        after: (known after apply)
      - path: [hour]
        before: '9'
        after: (known after apply)
      - path: [id]
        before: '"2026-12-30T09:22:16Z"'
        after: (known after apply)
      - path: [minute]
        before: '22'
        after: (known after apply)
      - path: [month]
        before: '12'
        after: (known after apply)
      - path: [rfc3339]
        before: '"2026-12-30T09:22:16Z"'
        after: (known after apply)
      - path: [rotation_rfc3339]
        before: '"2026-12-30T11:22:16Z"'
        after: (known after apply)
      - path: [second]
        before: '16'
        after: (known after apply)
      - path: [unix]
        before: '1798622536'
        after: (known after apply)
      - path: [year]
        before: '2026'
        after: (known after apply)
      forced_by:
      - [rotation_rfc3339]
  - action: plan
    exit_status: 1
    errors:
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T11:22:16Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      time_rotating.token: Refresh complete [id=2026-12-30T09:22:16Z]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.token.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2026-12-30T11:22:16Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
