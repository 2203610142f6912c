asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_subscription" "per_topic" {
        for_each = toset([
          "orders.created",
          "orders.cancelled",
        ])

        name   = "${each.key}-${var.service}"
        topic  = each.key
        filter = lookup(local.filters, each.key, "")
      }

      locals {
        filters = {
          "orders.created" = "attributes.channel = \"web\""
        }
      }

      provider "google" {
      }

      variable "service" {
        default = "alt41" # assumed: placeholder for var.service
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.0.1" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 1
    errors:
    - {summary: '"filter" ("") doesn''t match regexp "^.{1,256}$"', resource: google_pubsub_subscription, line: 9, code: 'filter = lookup(local.filters, each.key, "")'}
    planned: [google_pubsub_subscription]
    log: |-
      Terraform 1.15.5
      google_pubsub_subscription.per_topic["orders.created"]: Plan to create
      Plan: 1 to add, 0 to change, 0 to destroy.
      Error: "filter" ("") doesn't match regexp "^.{1,256}$"
        with google_pubsub_subscription.per_topic["orders.cancelled"],
        on main.tf line 9: filter = lookup(local.filters, each.key, "")
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
