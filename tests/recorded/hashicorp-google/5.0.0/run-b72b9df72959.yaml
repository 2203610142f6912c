asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_topic" "parcels" {
        name = "${var.prefix}-events"

        labels = {
          team = "delivery"
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.84.0" }
        }
      }
    step2: |
      resource "google_pubsub_topic" "parcels" {
        name = "${var.prefix}-events"

        labels = {
          team = "delivery"
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "5.0.0" }
        }
      }
  steps:
  - {action: synthesise, role: setup, release: 4.84.0}
  - {action: plan, role: control, release: 4.84.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_pubsub_topic]
    invented:
    - [google_pubsub_topic, id]
    - [google_pubsub_topic, message_storage_policy]
    - [google_pubsub_topic, project]
    - [google_pubsub_topic, schema_settings]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      action: replace
      differences:
      - path: [effective_labels, team]
        after: '"delivery"'
      - path: [id]
        before: '"example22"'
        after: (known after apply)
      - path: [message_storage_policy]
        before: '[]'
        after: (known after apply)
      - path: [project]
        after: '"offline-project"'
      - path: [schema_settings]
        before: '[]'
        after: (known after apply)
      - path: [terraform_labels, team]
        after: '"delivery"'
      forced_by:
      - [project]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
