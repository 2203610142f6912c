asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "${var.project_id}-backups"
        location = "EU"

        versioning {
          enabled = true
        }

        lifecycle_rule {
          action {
            type = "Delete"
          }
          condition {
            num_newer_versions = 5
          }
        }
      }

      provider "google" {
      }

      variable "project_id" {
        default = "project-example1" # assumed: placeholder for var.project_id
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: synthesise}
  - {action: plan}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, lifecycle_rule, condition, with_state]
    - [google_storage_bucket, id]
    - [google_storage_bucket, project]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, self_link]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, url]
  - {action: plan, exit_status: 0}
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
