asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "backups"
        location = "EU"
        lifecycle_rule { # assumed: required
          action { # assumed: required
            type = "example1" # assumed: required
          }
          dynamic "condition" {
      for_each = one([terraform_data.later_1.output])
      content { # assumed: required
          }
      }
        }
      }

      provider "google" {
      }

      resource "terraform_data" "later_1" {
        input = [1]
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [terraform_data, google_storage_bucket]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
