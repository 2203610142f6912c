asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
        location = "us-central1" # assumed: required
        name = "example2" # assumed: required

      }

      provider "google" {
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
    - attributes: {id: acme}
      resource: google_storage_bucket
      name: example
  - {action: plan}
  replayed: true
  log: 3e8f7078ed94
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, project]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, self_link]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, url]
    - [google_storage_bucket, versioning]
  - action: plan
    exit_status: 1
    errors:
    - {summary: 'Error when reading or editing Storage Bucket "example2": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource'}
    planned: [google_storage_bucket]
    log: |-
      Terraform 1.15.5
      google_storage_bucket.example: Refreshing state... [id=acme]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Error when reading or editing Storage Bucket "example2": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}
        with google_storage_bucket.example,
        on main.tf line 1: resource "google_storage_bucket" "example" { # assumed: the report gives no whole resource
    calls:
    - name: GET /storage/v1/b/example2
      status: 400
      request: |
        GET https://storage.googleapis.com/storage/v1/b/example2?alt=json&prettyPrint=false
      answer: ''
      line: 34
      flaw: unanswered
      mismatches:
      - {field: /b, sent: example2, logged: acme}
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo, GET /storage/v1/b/example2]
