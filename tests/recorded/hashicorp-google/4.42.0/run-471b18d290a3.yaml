asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "backups"
        location = "EU"
        dynamic "lifecycle_rule" {
      for_each = one([terraform_data.later_2.output])
      content { # assumed: required
          action { # assumed: required
            type = "example1" # assumed: required
          }
          condition { # assumed: required
          }
        }
      }
      }

      provider "google" {
      }

      resource "terraform_data" "later_2" {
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
      terraform_data.later_2: Creation complete after 0s [id=3dab2426-e9b3-9bf1-5568-f825e2a3e6b4]
      google_storage_bucket.backups: Creating...
      google_storage_bucket.backups: Creation errored after 0s
      Error: Post "https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project": Bad Request
        with google_storage_bucket.backups,
        on main.tf line 1: resource "google_storage_bucket" "backups" {
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443', 'CONNECT storage.googleapis.com:443']
