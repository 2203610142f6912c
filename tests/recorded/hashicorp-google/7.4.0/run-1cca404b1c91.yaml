asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_cloud_scheduler_job" "warm_cache" {
        project  = "example-project"
        region   = "europe-west4"
        name     = "warm-cache"
        schedule = "15 3 * * *"

        http_target {
          uri         = "https://shop.example.com/warm"
          http_method = "GET"
          # no headers
        }
      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "7.4.0" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
run 1: &id003
  steps:
  - action: apply
    exit_status: 0
    planned: [google_cloud_scheduler_job]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: POST /v1/projects/example-project/locations/europe-west4/jobs?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs?alt=json
        {"httpTarget":{"httpMethod":"GET","uri":"https://shop.example.com/warm"},"name":"projects/example-project/locations/europe-west4/jobs/warm-cache","schedule":"15 3 * * *","timeZone":"Etc/UTC"}

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED", "status": {}}
    - name: POST /v1/projects/example-project/locations/europe-west4/jobs/warm-cache:resume?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs/warm-cache:resume?alt=json
        {}

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        Echo-Ignored: true
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED", "status": {}}
    - &id001
      name: GET /v1/projects/example-project/locations/europe-west4/jobs/warm-cache?alt=json
      status: 200
      request: |
        /v1/projects/example-project/locations/europe-west4/jobs/warm-cache?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"httpTarget": {"httpMethod": "GET", "uri": "https://shop.example.com/warm"}, "name": "projects/example-project/locations/europe-west4/jobs/warm-cache", "schedule": "15 3 * * *", "timeZone": "Etc/UTC", "state": "ENABLED", "status": {}}
    began: true
  - &id002
    action: plan
    exit_status: 0
    planned: [google_cloud_scheduler_job]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - *id001
  - action: apply
    exit_status: 0
    planned: [google_cloud_scheduler_job]
    changes:
    - address: google_cloud_scheduler_job.warm_cache
      resource: google_cloud_scheduler_job
      differences:
      - path: [http_target, headers]
        after: '{}'
    calls:
    - *id001
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
  - *id002
  refused_calls: [GET /computeMetadata/v1/project/project-id]
run 2: *id003
