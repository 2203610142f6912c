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
  - {action: apply}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "backups" {'}
    planned: [terraform_data, google_storage_bucket]
    log: |-
      terraform_data.later_1: Creation complete after 0s [id=4630a620-7767-9e30-f7b2-a2c0dc2a9f0e]
      google_storage_bucket.backups: Creating...
      google_storage_bucket.backups: Creation errored after 0s
      Error: Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request
        with google_storage_bucket.backups,
        on main.tf line 1: resource "google_storage_bucket" "backups" {
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443', 'CONNECT storage.googleapis.com:443']
