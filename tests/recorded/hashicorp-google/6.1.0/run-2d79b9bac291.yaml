asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_subscription" "billing" {
        name  = "billing-events"
        topic = local.assumed_google_pubsub_topic_events_id # assumed: refers to a placeholder

        filter = <<-EOT
          hasPrefix(attributes.source, "billing")
        EOT

        ack_deadline_seconds = 30
      }

      provider "google" {
      }

      locals {
        assumed_google_pubsub_topic_events_id = "alt41" # assumed: placeholder for google_pubsub_topic.events.id
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.1.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: '"filter" ("hasPrefix(attributes.source, \"billing\")\n") doesn''t match regexp "^.{0,256}$"', resource: google_pubsub_subscription, line: 5, code: filter = <<-EOT}
    log: |-
      Error: "filter" ("hasPrefix(attributes.source, \"billing\")\n") doesn't match regexp "^.{0,256}$"
        with google_pubsub_subscription.billing,
        on main.tf line 5: filter = <<-EOT
  refused_calls: [GET /computeMetadata/v1/project/project-id]
