asked:
  terraform: 1.15.5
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
        default = "alt41" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.84.0" }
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
        default = "alt41" # assumed: placeholder for var.prefix
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "5.0.0" }
        }
      }
  steps:
  - {action: apply, role: setup, release: 4.84.0}
  - {action: plan, role: control, release: 4.84.0}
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
    - name: PUT /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json
        {"labels":{"team":"delivery"}}

        Content-Type: application/json
        X-Cloud-Trace-Context: ab58cc1c2fb9b8ec214f4dd0432cf48f/1875526675159108899;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 9f1a615bd4df35bba3c46a2472ad4090/16077747564438727590;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: b8d897e4091a175168a8c35c8f2555ca/11833225483798612265;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: fadc510dce2ec14017a94e00ea4aef0e/14796514708089036995;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      differences:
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
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 947804625c115f7a63980319e7caad1d/9682314429232230513;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
  - action: apply
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      differences:
      - path: [effective_labels, team]
        after: '"delivery"'
      - path: [terraform_labels, team]
        after: '"delivery"'
    calls:
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 3cc099937b986fecbaa7b8b8b6667d34/17705238947838871401;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PATCH /v1/projects/offline-project/topics/alt41-events?alt=json&updateMask=
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json&updateMask=
        {"topic":{"labels":{"team":"delivery"}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: da1f520df67766f08ba9f598b2df17fd/18108452204176094939;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 4781a7e1403f5975acd2a96aa92d9187/1609207412011047863;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/alt41-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/alt41-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 677dbdbbe64af1d6065244a995dfe412/17968460216598492372;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/alt41-events", "state": "ACTIVE"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
