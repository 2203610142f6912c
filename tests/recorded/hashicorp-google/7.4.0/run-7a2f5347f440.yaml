asked:
  terraform: 1.7.5
  configurations:
    step1: |
      resource "google_cloud_scheduler_job" "warm_cache" {
        project  = "example-project"
        region   = "europe-west4"
        name     = "warm-cache"
        schedule = "15 3 * * *"

        http_target {
          uri         = "https://shop.example.com/warm"
          http_method = "GET"
          # no headers
        }
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "7.4.0" }
        }
      }
run 1:
  steps:
  - {action: validate, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [google_cloud_scheduler_job]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
