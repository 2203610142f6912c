asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
        location = "us-central1" # assumed: required
        name = "example2" # assumed: required
        timeouts { # assumed: required
          read = "" # assumed: the edit
        }

      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Error parsing "read" timeout: time: invalid duration ""', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource'}
    log: |-
      Terraform 1.15.5
      Error: Error parsing "read" timeout: time: invalid duration ""
        with google_storage_bucket.example,
        on main.tf line 1: resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
