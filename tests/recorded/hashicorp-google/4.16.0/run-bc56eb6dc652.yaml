asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_redis_instance" "example" { # assumed: the report gives no whole resource
        memory_size_gb = 1 # assumed: required
        name = "example2" # assumed: required

      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.16.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [google_redis_instance]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
