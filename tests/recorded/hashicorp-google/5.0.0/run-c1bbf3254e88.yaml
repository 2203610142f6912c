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
        X-Cloud-Trace-Context: be0b2052e3a330239b971fcc110c0129/3703148131362990834;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: c339870e62b8288a3de9dc1281521901/13887415646572022456;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 6a4377ca21747f5665f2cdaaa2c688e8/5553444439725582718;o=0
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
        X-Cloud-Trace-Context: e5155a572e1438ad3f4b4ea66594d7b9/8174393381119610842;o=0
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
        X-Cloud-Trace-Context: 963282d5cb8750225f6e9db1f6b72289/14192766502423128332;o=0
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
        X-Cloud-Trace-Context: fbec8b5fd9ffe19a41637c9907df35d7/14757796254710657698;o=0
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
        X-Cloud-Trace-Context: 2716011be29d516b81f3acf69f056949/14590580314723966541;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 66544dd5e9a9626bb312cf32a8f8a88a/15108773318313285507;o=0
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
        X-Cloud-Trace-Context: 981f320d63fff8ff7cf520bdd2c94339/2284046770655050409;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
