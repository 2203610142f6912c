asked:
  opentofu: 1.11.5
  configurations:
    step1: |
      resource "google_storage_bucket" "archive" {
        location                    = "us-east1"
        name                        = "sample-legal-archive"
        project                     = local.assumed_google_project_records_project_id # assumed: refers to a placeholder
        uniform_bucket_level_access = true

        retention_policy {
          retention_period = 80 * 365 * 24 * 3600 # 80 years
        }
      }

      provider "google" {
      }

      locals {
        assumed_google_project_records_project_id = "project-alt41" # assumed: placeholder for google_project.records.project_id
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "5.42.0" }
        }
      }
run 1:
  steps:
  - action: validate
    exit_status: 1
    errors:
    - {summary: 'expected retention_policy.0.retention_period to be in the range (1 - 2147483647), got 2522880000', resource: google_storage_bucket, line: 8, code: 'retention_period = 80 * 365 * 24 * 3600 # 80 years'}
    log: |-
      Error: expected retention_policy.0.retention_period to be in the range (1 - 2147483647), got 2522880000
        with google_storage_bucket.archive,
        on main.tf line 8: retention_period = 80 * 365 * 24 * 3600 # 80 years
  refused_calls: [GET /computeMetadata/v1/project/project-id]
