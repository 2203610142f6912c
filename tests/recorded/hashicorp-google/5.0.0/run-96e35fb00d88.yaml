asked:
  terraform: 1.5.7
  configurations:
    step1: |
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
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
        {"labels":{"team":"delivery"}}

        Content-Type: application/json
        X-Cloud-Trace-Context: fa398d6148cdf3c411b563d13134d6d0/13596638555537514959;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: edcc30aba095dced70397c1e7d18851b/16654464481360655938;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 1309131ad294b60fd07ea0d96049eb44/1337885398160428213;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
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
        X-Cloud-Trace-Context: 303442856706a7a08c2d4cbe808a1ce1/662823090241384914;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: d1b5b97a7e29fe4dc0b3fa71c11bb9a1/16553894609377595561;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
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
        X-Cloud-Trace-Context: 9df9791172f8536906f1a53c5b4b4ff5/843832979089305890;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
