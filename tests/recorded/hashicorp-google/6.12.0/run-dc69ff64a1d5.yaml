asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_identity_platform_config" "shop" {
        project = local.project

        blocking_functions {
          triggers {
            event_type   = "beforeCreate"
            function_uri = local.assumed_google_cloudfunctions2_function_screen_url # assumed: refers to a placeholder
          }
          forward_inbound_credentials {
            id_token      = false
            access_token  = false
            refresh_token = false
          }
        }
      }

      provider "google" {
      }

      locals {
        project = "project-example1" # assumed: placeholder for local.project
        assumed_google_cloudfunctions2_function_screen_url = "https://example2.example.com/" # assumed: placeholder for google_cloudfunctions2_function.screen.url
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.12.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 0
    planned: [google_identity_platform_config]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
