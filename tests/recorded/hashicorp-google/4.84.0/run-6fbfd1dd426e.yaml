asked:
  terraform: 1.5.7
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
        X-Cloud-Trace-Context: d77b1cbe10c6e85e67065b28534f0f1d/16832044361040389481;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: daac3962dca5336f297ea76f332315fc/9004691350712371538;o=0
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
        X-Cloud-Trace-Context: 24d355f351db5676c743c3ffd70a6a32/14103292758797434831;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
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
    - name: GET /v1/projects/offline-project/dashboards/1?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/dashboards/1?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 8ec9a84921d29d9db194c5331f4d92e2/17736925012126425062;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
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
        X-Cloud-Trace-Context: a84565b9399815d987d11bf3e365136f/18218363479732653471;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/dashboards/1"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
