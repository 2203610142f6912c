asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource google_storage_bucket "audit" {
        name     = "${var.prefix}-audit-records"
        location = "EU"
        # assumed: the reporter left something out here
        retention_policy {
          retention_period = 604800
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.49.2" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [google_storage_bucket]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
