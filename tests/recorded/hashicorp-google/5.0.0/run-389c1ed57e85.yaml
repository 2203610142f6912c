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
        default = "example1" # assumed: placeholder for var.prefix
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
        default = "example1" # assumed: placeholder for var.prefix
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
    - name: PUT /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json
        {"labels":{"team":"delivery"}}

        Content-Type: application/json
        X-Cloud-Trace-Context: a857be8dc58e689c68464f6ec89179fc/6862996073316788129;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: f7b977256f87d9fa5e751c12102d64f5/10141868049484049248;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 5119d4a6c30417c4ac7eb503569377ac/13348684626341735967;o=0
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
        X-Cloud-Trace-Context: aa61d6dc59ace975dcfd0acdbc1908a4/4877018441169875985;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 4680e87dc4ea8489e1ca5b05da6e99b0/6353730720687515333;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: e31bb717c3116bb97fe31b96b1c371b9/16347019204343730679;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PATCH /v1/projects/offline-project/topics/example1-events?alt=json&updateMask=
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json&updateMask=
        {"topic":{"labels":{"team":"delivery"}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: d4058640845f6c19db15039a38bb5052/5980541207282443968;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 294e4d6ee6beaf141dc0facdd4e24cda/5553759519737431197;o=0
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
        X-Cloud-Trace-Context: 2a16decb9ffe7a7e07cffbdece3d31bf/4716051766629489586;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
