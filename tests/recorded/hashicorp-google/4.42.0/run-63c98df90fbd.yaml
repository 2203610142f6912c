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
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [google_storage_bucket]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
