asked:
  terraform: 1.15.5
  configurations:
    step1: |
      data "google_storage_bucket" "example" { # assumed: the report gives no whole resource
        name = "example1" # assumed: required

      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - {action: plan}
run 1:
  steps:
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Get "https://storage.googleapis.com/storage/v1/b/example1?alt=json&prettyPrint=false": Bad Request', resource: data.google_storage_bucket, line: 1, code: 'data "google_storage_bucket" "example" { # assumed: the report gives no whole resource'}
    planned: [data.google_storage_bucket]
    log: |-
      Terraform 1.15.5
      data.google_storage_bucket.example: Refreshing...
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Get "https://storage.googleapis.com/storage/v1/b/example1?alt=json&prettyPrint=false": Bad Request
        with data.google_storage_bucket.example,
        on main.tf line 1: data "google_storage_bucket" "example" { # assumed: the report gives no whole resource
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443', 'CONNECT storage.googleapis.com:443']
