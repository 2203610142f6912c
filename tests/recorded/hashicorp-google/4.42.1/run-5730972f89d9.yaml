asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "b" {
        name = "acme" # assumed: from the debug log
        location = "EU"
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.1" }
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
run 1: &id001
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
    exit_status: 0
    planned: [google_storage_bucket]
    changes:
    - address: google_storage_bucket.b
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
      - path: [lifecycle_rule, condition, with_state]
        before: '"ANY"'
    calls:
    - name: GET /storage/v1/b/acme
      status: 200
      request: |
        GET https://storage.googleapis.com/storage/v1/b/acme?alt=json&prettyPrint=false
      answer: |-
        {
         "name": "acme",
         "id": "acme",
         "location": "EU",
         "storageClass": "STANDARD",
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
      line: 34
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo]
run 2: *id001
