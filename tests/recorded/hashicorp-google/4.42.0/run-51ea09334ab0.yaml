asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "b" {
        name = "${var.prefix}-files"
        location = "EU"
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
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
      name: b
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
    - {summary: 'Error when reading or editing Storage Bucket "example1-files": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}', resource: google_storage_bucket, line: 1, code: 'resource "google_storage_bucket" "b" {'}
    planned: [google_storage_bucket]
    log: |-
      Terraform 1.15.5
      google_storage_bucket.b: Refreshing state... [id=acme]
      Plan: 0 to add, 0 to change, 0 to destroy.
      Error: Error when reading or editing Storage Bucket "example1-files": googleapi: got HTTP response code 400 with body: {"error": {"code": "Offline", "message": "tfrepro runs with no network"}}
        with google_storage_bucket.b,
        on main.tf line 1: resource "google_storage_bucket" "b" {
    calls:
    - name: GET /storage/v1/b/example1-files
      status: 400
      request: |
        GET https://storage.googleapis.com/storage/v1/b/example1-files?alt=json&prettyPrint=false
      answer: ''
      line: 34
      flaw: unanswered
      mismatches:
      - {field: /b, sent: example1-files, logged: acme}
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo, GET /storage/v1/b/example1-files]
