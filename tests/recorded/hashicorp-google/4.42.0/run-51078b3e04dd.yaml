asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_topic" "t" {
        name = "acme"
      }

      provider "google" {
        project = "offline-project" # assumed: from the debug log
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
    - attributes: {id: projects/offline-project/topics/acme}
      resource: google_pubsub_topic
      name: t
  - {action: plan}
  replayed: true
  log: 8e246d151ed9
run 1: &id001
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_pubsub_topic]
    invented:
    - [google_pubsub_topic, message_storage_policy]
    - [google_pubsub_topic, project]
    - [google_pubsub_topic, schema_settings]
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - {address: google_pubsub_topic.t, resource: google_pubsub_topic, action: create}
    calls:
    - name: GET /v1/projects/offline-project/topics/acme
      status: 404
      request: |
        GET https://pubsub.googleapis.com/v1/projects/offline-project/topics/acme?alt=json
      answer: |-
        {
         "error": {
          "code": 404
         }
        }
      line: 33
  refused_calls: [GET /computeMetadata/v1/project/project-id, GET /v1/userinfo]
run 2: *id001
run 3: *id001
