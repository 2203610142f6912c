asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_identity_platform_config" "shop" {
        project = local.project

        blocking_functions {
          triggers {
            event_type   = "beforeCreate"
            function_uri = google_cloudfunctions2_function.screen.url
          }
          forward_inbound_credentials {
            id_token      = false
            access_token  = false
            refresh_token = false
          }
        }
      }

      resource "google_cloudfunctions2_function" "screen" { # assumed: an apply needs it
        location = "us-central1" # assumed: required
        name = "alt44" # assumed: required
      }

      provider "google" {
      }

      locals {
        project = "project-alt41" # assumed: placeholder for local.project
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "6.12.0" }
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
    planned: [google_cloudfunctions2_function, google_identity_platform_config]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: POST /v2/projects/offline-project/locations/us-central1/functions?alt=json&functionId=alt44
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions?alt=json&functionId=alt44
        {"labels":{"goog-terraform-provisioned":"true"},"name":"projects/offline-project/locations/us-central1/functions/alt44"}

        Content-Type: application/json
        X-Cloud-Trace-Context: 7c13bf1685c085eafd81f23e0a2c80a9/13783599788688414920;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/locations/us-central1/operations/operation-1", "done": true, "response": {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/alt44", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://alt44.echo.example.com"}, "metadata": {"target": "projects/offline-project/locations/us-central1/functions/alt44"}}
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 37a8149c42b0a6e2cc23408b7c6bd7ee/9717503848076253504;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/alt44", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://alt44.echo.example.com"}
    - name: POST /v2/projects/project-alt41/identityPlatform:initializeAuth?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/identityPlatform:initializeAuth?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 92043398350a14ed9c7666d333a0d401/5579352512449354169;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {}
    - name: PATCH /v2/projects/project-alt41/config?alt=json&updateMask=blockingFunctions
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json&updateMask=blockingFunctions
        {"blockingFunctions":{"triggers":{"beforeCreate":{"functionUri":"https://alt44.echo.example.com"}}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: 17dc5d455d6aa8ebb61923f58fc622d2/1512976200667076913;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: d4e9a9a9cd7a66264c27c61f6b854e37/15821286364278167978;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: a5d001d97c3518fd45ad4c73b33056b2/11683135028651333922;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_cloudfunctions2_function, google_identity_platform_config]
    changes: &id001
    - address: google_identity_platform_config.shop
      resource: google_identity_platform_config
      differences:
      - path: [blocking_functions, forward_inbound_credentials, access_token]
        after: 'false'
      - path: [blocking_functions, forward_inbound_credentials, id_token]
        after: 'false'
      - path: [blocking_functions, forward_inbound_credentials, refresh_token]
        after: 'false'
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 7d5a731b7a77746931e4831d3df40202/13429171877232932723;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/alt44", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://alt44.echo.example.com"}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 82abdd8e6629d2039c68ca646eb7c9b4/17123932075263330078;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
  - action: apply
    exit_status: 0
    planned: [google_cloudfunctions2_function, google_identity_platform_config]
    changes:
    - address: google_cloudfunctions2_function.screen
      resource: google_cloudfunctions2_function
      differences:
      - path: [labels]
        after: '{}'
    calls:
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 0519dbcc17e0fa6173de4822e089c33b/15341338209009792287;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/alt44", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://alt44.echo.example.com"}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: a0fbf85288ef9d57d21230e14dfe2daf/17128030301019586108;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PATCH /v2/projects/project-alt41/config?alt=json&updateMask=blockingFunctions
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json&updateMask=blockingFunctions
        {"blockingFunctions":{"triggers":{"beforeCreate":{"functionUri":"https://alt44.echo.example.com"}}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: feb5000824364284308c1741eb9d5f6a/9584675826623841978;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 2c63e10355ac72cfaabedd58daf86f72/7396288976206234394;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_cloudfunctions2_function, google_identity_platform_config]
    changes: *id001
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/alt44?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: d21c84e08d99ae48aa1759408965b3d3/1060980612978819687;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/alt44", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://alt44.echo.example.com"}
    - name: GET /v2/projects/project-alt41/config?alt=json
      status: 200
      request: |
        /v2/projects/project-alt41/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 44b3d26f433ede5880cb293bd9cac318/1272382799248342172;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-alt41/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://alt44.echo.example.com"}}}}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
