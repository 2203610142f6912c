asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_storage_bucket" "b" {
        name = "acme" # assumed: from the debug log
        location = "EU"
      }

      provider "google" {
        project = "offline-project" # assumed: from the debug log
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.42.1" }
        }
      }
  steps:
  - {action: apply}
  replayed: true
  log: a2b23e6ba611
run 1: &id001
  steps:
  - action: apply
    exit_status: 0
    planned: [google_storage_bucket]
    calls:
    - name: POST /storage/v1/b
      status: 200
      request: |
        POST https://storage.googleapis.com/storage/v1/b?alt=json&prettyPrint=false&project=offline-project
        {"iamConfiguration":{"uniformBucketLevelAccess":{"enabled":false}},"lifecycle":{"rule":[]},"location":"EU","name":"acme","storageClass":"STANDARD"}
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
      line: 68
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
      line: 128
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
      line: 172
    began: true
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo]
run 2: *id001
