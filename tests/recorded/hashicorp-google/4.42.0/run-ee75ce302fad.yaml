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
          condition { # assumed: required
            age = 4 # assumed: required
          }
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
    - {summary: 'Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "backups" {'}
    planned: [google_storage_bucket]
    log: |-
      Plan: 1 to add, 0 to change, 0 to destroy.
      google_storage_bucket.backups: Creating...
      google_storage_bucket.backups: Creation errored after 0s
      Error: Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request
        with google_storage_bucket.backups,
        on main.tf line 1: resource "google_storage_bucket" "backups" {
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443', 'CONNECT storage.googleapis.com:443']
