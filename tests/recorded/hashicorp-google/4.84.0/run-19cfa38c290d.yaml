asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_monitoring_dashboard" "edge" {
        dashboard_json = jsonencode({}) # assumed: the reporter's value failed
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.84.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [google_monitoring_dashboard]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: POST /v1/projects/offline-project/dashboards?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards?alt=json
        {}

        Content-Type: application/json
        X-Cloud-Trace-Context: 8ef00e44a2ae58e712ef484489f67e2d/7103609902163605319;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 52659557d0260c28fe95d7593cb5396c/15809710287814138451;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_monitoring_dashboard]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: e225011156ce272941a983586a162702/5882294045266848307;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
  - action: apply
    exit_status: 0
    planned: [google_monitoring_dashboard]
    calls:
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 3250f2875a3e7493d2341b635dda356c/7028256676207670172;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
  - action: plan
    exit_status: 0
    planned: [google_monitoring_dashboard]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 8b2a4fbb9a43b5b29f027b2275c5ef9e/1179042767292045216;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
