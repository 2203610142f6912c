asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = "2101-01-01T00:00:00Z" # assumed: required

      }

      provider "time" {
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.14.0" }
        }
      }
    step2: |
      resource "time_rotating" "example" { # assumed: the report gives no whole resource
        rotation_rfc3339 = one([terraform_data.later_1.output]) # assumed: the edit # assumed: required

      }

      provider "time" {
      }

      resource "terraform_data" "later_1" {
        input = "2102-01-01T00:00:00Z"
      }

      terraform {
        required_providers {
          time = { source = "hashicorp/time", version = "0.14.0" }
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
    exit_status: 0
    planned: [time_rotating]
  - action: plan
    exit_status: 1
    errors:
    - summary: Provider produced invalid plan
      detail: |-
        Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.example.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2101-01-01T00:00:00Z").

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: time_rotating
    planned: [time_rotating, terraform_data]
    log: |-
      terraform_data.later_1: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: Provider produced invalid plan
      Provider "registry.terraform.io/hashicorp/time" planned an invalid value for time_rotating.example.rotation_rfc3339: planned value cty.StringVal("0001-01-01T00:00:00Z") does not match config value cty.UnknownVal(cty.String) nor prior value cty.StringVal("2101-01-01T00:00:00Z").

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
