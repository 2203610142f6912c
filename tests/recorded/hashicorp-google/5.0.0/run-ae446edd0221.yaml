asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_topic" "parcels" {
        name = "${var.prefix}-events"

        # assumed: labels is not there in this step
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "5.0.0" }
        }
      }
    step2: |
      resource "google_pubsub_topic" "parcels" {
        name = "${var.prefix}-events"

        labels = {
          team = "delivery"
        }
      }

      provider "google" {
      }

      variable "prefix" {
        default = "example1" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "5.0.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [google_pubsub_topic]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PUT /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json
        {}

        Content-Type: application/json
        X-Cloud-Trace-Context: d501c0aeb6d1bd303aa291c7f6bd3759/15866560692626390199;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 3eb4a004637f6b86021ff68eef2315bc/13088209179958669299;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: a378f1c4303c018dec88baa2bd32fd6e/10237801172764713518;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 8aa44c85a027eca3a034b2c1aad7b60c/6938118332058169606;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      differences:
      - path: [effective_labels, team]
        after: '"delivery"'
      - path: [labels, team]
        after: '"delivery"'
      - path: [terraform_labels, team]
        after: '"delivery"'
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 881589303a3eeedeb56240499f1fa93a/7194365276994590501;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  - action: apply
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      differences:
      - path: [effective_labels, team]
        after: '"delivery"'
      - path: [labels, team]
        after: '"delivery"'
      - path: [terraform_labels, team]
        after: '"delivery"'
    calls:
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: d4bc565faa190aa2dc27110759630bb6/3540907585637605918;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PATCH /v1/projects/offline-project/topics/example1-events?alt=json&updateMask=labels
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json&updateMask=labels
        {"topic":{"labels":{"team":"delivery"}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: e2972d31cd7b4ae0cd9e322ddeb793b6/14925953081664067904;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE", "labels": {"team": "delivery"}}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: ef7b166eec7f9aef0f0b3fb67c477b41/8816545809870379074;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE", "labels": {"team": "delivery"}}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 94f2a1d45adb3ac3272a8075b0cc18b4/16716228590479539157;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/topics/example1-events", "state": "ACTIVE", "labels": {"team": "delivery"}}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
