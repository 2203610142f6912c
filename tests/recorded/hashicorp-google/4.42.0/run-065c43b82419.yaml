asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
        location = "us-central1" # assumed: required
        name = "example2" # assumed: required
        lifecycle_rule { # assumed: required
          action { # assumed: required
            type = "example3" # assumed: required
          }
          dynamic "condition" {
      for_each = one([terraform_data.later_3.output])
      content { # assumed: required
          }
      }
        }

      }

      provider "google" {
      }

      resource "terraform_data" "later_3" {
        input = [1]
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
    - {summary: 'Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource'}
    planned: [terraform_data, google_storage_bucket]
    log: |-
      terraform_data.later_3: Creation complete after 0s [id=60d8bbda-0af2-aa8b-67d8-4ea5275139b3]
      google_storage_bucket.example: Creating...
      google_storage_bucket.example: Creation errored after 0s
      Error: Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request
        with google_storage_bucket.example,
        on main.tf line 1: resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443', 'CONNECT storage.googleapis.com:443']
