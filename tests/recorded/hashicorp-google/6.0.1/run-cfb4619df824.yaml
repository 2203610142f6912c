asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_subscription" "refunds" {
        filter = <<EOF
      attributes.kind = "refund"
      AND attributes.region = "emea"
      EOF
        name = "alt41" # assumed: required
        topic = "alt42" # assumed: required
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.0.1" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: '"filter" ("attributes.kind = \"refund\"\nAND attributes.region = \"emea\"\n") doesn''t match regexp "^.{1,256}$"', resource: google_pubsub_subscription, line: 2, code: filter = <<EOF}
    log: |-
      Error: "filter" ("attributes.kind = \"refund\"\nAND attributes.region = \"emea\"\n") doesn't match regexp "^.{1,256}$"
        with google_pubsub_subscription.refunds,
        on main.tf line 2: filter = <<EOF
  refused_calls: [GET /computeMetadata/v1/project/project-id]
