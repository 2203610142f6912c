asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "backups" {
        name     = "backups"
        location = "EU"
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "7.33.0" }
        }
      }
  steps:
  - action: synthesise
    role: setup
    recorded:
    - attributes: {id: backups}
      resource: google_storage_bucket
      name: backups
  - {action: plan}
  replayed: true
  log: 0c028e4b9dc9
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_storage_bucket]
    invented:
    - [google_storage_bucket, project]
    - [google_storage_bucket, project_number]
    - [google_storage_bucket, public_access_prevention]
    - [google_storage_bucket, rpo]
    - [google_storage_bucket, self_link]
    - [google_storage_bucket, soft_delete_policy]
    - [google_storage_bucket, time_created]
    - [google_storage_bucket, uniform_bucket_level_access]
    - [google_storage_bucket, updated]
    - [google_storage_bucket, url]
    - [google_storage_bucket, versioning]
    - [google_storage_bucket, website]
  - action: plan
    exit_status: 0
    planned: [google_storage_bucket]
    changes:
    - address: google_storage_bucket.backups
      resource: google_storage_bucket
      differences:
      - path: [lifecycle_rule, action, storage_class]
        before: '""'
      - path: [lifecycle_rule, action, type]
        before: '"Delete"'
      - path: [lifecycle_rule, condition, age]
        before: '0'
      - path: [lifecycle_rule, condition, created_before]
        before: '""'
      - path: [lifecycle_rule, condition, custom_time_before]
        before: '""'
      - path: [lifecycle_rule, condition, days_since_custom_time]
        before: '0'
      - path: [lifecycle_rule, condition, days_since_noncurrent_time]
        before: '0'
      - path: [lifecycle_rule, condition, matches_prefix]
        before: '[]'
      - path: [lifecycle_rule, condition, matches_storage_class]
        before: '[]'
      - path: [lifecycle_rule, condition, matches_suffix]
        before: '[]'
      - path: [lifecycle_rule, condition, noncurrent_time_before]
        before: '""'
      - path: [lifecycle_rule, condition, num_newer_versions]
        before: '5'
      - path: [lifecycle_rule, condition, send_age_if_zero]
        before: 'false'
      - path: [lifecycle_rule, condition, send_days_since_custom_time_if_zero]
        before: 'false'
      - path: [lifecycle_rule, condition, send_days_since_noncurrent_time_if_zero]
        before: 'false'
      - path: [lifecycle_rule, condition, send_num_newer_versions_if_zero]
        before: 'false'
      - path: [lifecycle_rule, condition, with_state]
        before: '"ANY"'
      - path: [storage_class]
        before: '""'
        after: '"STANDARD"'
    calls:
    - name: GET /storage/v1/b/backups
      status: 200
      request: |
        GET https://storage.googleapis.com/storage/v1/b/backups?alt=json&prettyPrint=false
      answer: |-
        {
         "kind": "storage#bucket",
         "id": "backups",
         "name": "backups",
         "location": "EU",
         "lifecycle": {
          "rule": [
           {
            "action": {
             "type": "Delete"
            },
            "condition": {
             "numNewerVersions": 5
            }
           }
          ]
         }
        }
      line: 4
    - name: GET /compute/v1/projects/0
      status: 400
      request: |
        GET https://compute.googleapis.com/compute/v1/projects/0?alt=json&prettyPrint=false
      answer: ''
      line: 4
      flaw: unanswered
      mismatches:
      - {field: (host), sent: compute.googleapis.com, logged: storage.googleapis.com}
      - {field: /, sent: compute, logged: storage}
      - {field: /v1, sent: projects, logged: b}
      - {field: /b, sent: '0', logged: backups}
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo, GET /compute/v1/projects/0]
