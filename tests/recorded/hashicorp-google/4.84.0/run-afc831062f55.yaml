asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_monitoring_dashboard" "edge" {
        dashboard_json = jsonencode({}) # assumed: the reporter's value failed
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.84.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [google_monitoring_dashboard]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
run 2:
  steps:
  - action: plan
    exit_status: 0
    planned: [google_monitoring_dashboard]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
