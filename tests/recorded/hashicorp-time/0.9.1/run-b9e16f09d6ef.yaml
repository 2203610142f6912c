asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "token" {
        rotation_rfc3339 = timeadd(timestamp(), "2h")
        rotation_years = 5 # assumed: required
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
    exit_status: 1
    errors:
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to time_rotating.token, provider "provider[\"registry.terraform.io/hashicorp/time\"]" produced an unexpected new value: .rotation_rfc3339: was cty.StringVal("2026-12-31T03:11:43Z"), but now cty.StringVal("2031-12-31T01:11:43Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating]
    log: |-
      time_rotating.token: Creating...
      time_rotating.token: Creation errored after 0s
      Error: Provider produced inconsistent result after apply
      When applying changes to time_rotating.token, provider "provider[\"registry.terraform.io/hashicorp/time\"]" produced an unexpected new value: .rotation_rfc3339: was cty.StringVal("2026-12-31T03:11:43Z"), but now cty.StringVal("2031-12-31T01:11:43Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
    began: true
