asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "${var.project_id}-backups"
        location = "EU"

        versioning {
          enabled = true
        }

        lifecycle_rule {
          action {
            type = "Delete"
          }
          condition {
            num_newer_versions = 5
          }
        }
      }

      provider "google" {
      }

      variable "project_id" {
        default = "project-example1" # assumed: placeholder for var.project_id
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.0" }
        }
      }
  steps:
  - action: synthesise
    role: setup
    recorded:
    - attributes: {id: demo-project-backups, self_link: 'https://www.googleapis.com/storage/v1/b/demo-project-backups'}
      resource: google_storage_bucket
      name: backups
  - {action: plan}
  replayed: true
  log: 3810e7c509f9
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, lifecycle_rule, condition, with_state]
    - [google_storage_bucket, project]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, url]
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Error when reading or editing Storage Bucket "project-example1-backups": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "backups" {'}
    planned: [google_storage_bucket]
    log: |-
      Terraform 1.15.5
      google_storage_bucket.backups: Refreshing state... [id=demo-project-backups]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Error when reading or editing Storage Bucket "project-example1-backups": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}
        with google_storage_bucket.backups,
        on main.tf line 1: resource "google_storage_bucket" "backups" {
    calls:
    - name: GET /storage/v1/b/project-example1-backups
      status: 400
      request: |
        GET https://storage.googleapis.com/storage/v1/b/project-example1-backups?alt=json&prettyPrint=false
      answer: ''
      line: 73
      flaw: unanswered
      mismatches:
      - {field: /b, sent: project-example1-backups, logged: demo-project-backups}
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo, GET /storage/v1/b/project-example1-backups]
