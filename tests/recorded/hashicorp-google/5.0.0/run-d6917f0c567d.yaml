asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_pubsub_topic" "parcels" {
        name = "${"example2"}-events" # assumed: any other value

        labels = {
          team = "delivery"
        }
      }

      provider "google" {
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
    - name: PUT /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json
        {"labels":{"team":"delivery"}}

        Content-Type: application/json
        X-Cloud-Trace-Context: 1db48efd0c43125cde37d88e3876f6e3/8925713813913654565;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: df4b2d24b41794e7e9d88210d753a036/12004272432459036230;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: df67b15f1412ea90d7c010b69567f63b/15082832154777458790;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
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
    - name: GET /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: e19308b5f3de8106a923fbb9bbe84829/6410260146516576167;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
  - action: plan
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      action: replace
      differences:
      - path: [id]
        before: '"projects/offline-project/topics/example2-events"'
        after: (known after apply)
      - path: [kms_key_name]
        before: '""'
      - path: [message_retention_duration]
        before: '""'
      - path: [message_storage_policy]
        before: '[]'
        after: (known after apply)
      - path: [name]
        before: '"example2-events"'
        after: '"example1-events"'
      - path: [schema_settings]
        before: '[]'
        after: (known after apply)
      forced_by:
      - [name]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 801acd022953263d3e28c756047ea48a/10126950232512268664;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
  - action: apply
    exit_status: 0
    planned: [google_pubsub_topic]
    changes:
    - address: google_pubsub_topic.parcels
      resource: google_pubsub_topic
      differences:
      - path: [id]
        before: '"projects/offline-project/topics/example2-events"'
        after: '"projects/offline-project/topics/example1-events"'
      - path: [name]
        before: '"example2-events"'
        after: '"example1-events"'
    calls:
    - name: GET /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 0270d8e99b28df8de741e778471a3a80/5407813041522680630;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example2-events", "state": "ACTIVE"}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: DELETE /v1/projects/offline-project/topics/example2-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example2-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 7dbb75be452210d7a0addfe55949f2c1/1688295026094723957;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {}
    - name: PUT /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json
        {"labels":{"team":"delivery"}}

        Content-Type: application/json
        X-Cloud-Trace-Context: 0d708e79003e839b5d05fcf42aa7e45f/5371492661292393528;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: a2a70d4b060b7c08669313023ad858ee/9054691395968136955;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
    - name: GET /v1/projects/offline-project/topics/example1-events?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/topics/example1-events?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 3ffba0b2ecfb674f919876f143112a2d/12737607560484063166;o=0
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
        X-Cloud-Trace-Context: f0fd13a265960f329adb0976b1d70149/10624357847568425532;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"team": "delivery"}, "name": "projects/offline-project/topics/example1-events", "state": "ACTIVE"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
