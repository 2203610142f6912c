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
            access_token  = true # assumed: any other value
            refresh_token = false
          }
        }
      }

      resource "google_cloudfunctions2_function" "screen" { # assumed: an apply needs it
        location = "us-central1" # assumed: required
        name = "example4" # assumed: required
      }

      provider "google" {
      }

      locals {
        project = "project-example1" # assumed: placeholder for local.project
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
    - name: POST /v2/projects/offline-project/locations/us-central1/functions?alt=json&functionId=example4
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions?alt=json&functionId=example4
        {"labels":{"goog-terraform-provisioned":"true"},"name":"projects/offline-project/locations/us-central1/functions/example4"}

        Content-Type: application/json
        X-Cloud-Trace-Context: 9f0cf34d6139ee46102152dee8eb27e9/6923540986792744831;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/locations/us-central1/operations/operation-1", "done": true, "response": {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}, "metadata": {"target": "projects/offline-project/locations/us-central1/functions/example4"}}
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 50ca8dad6d803e796df8884f536c5491/8318845770919071838;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: POST /v2/projects/project-example1/identityPlatform:initializeAuth?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/identityPlatform:initializeAuth?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 334ca4e2dc6a9d200494366a2b97b278/9714151654523472445;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {}
    - name: PATCH /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
        {"blockingFunctions":{"forwardInboundCredentials":{"accessToken":true},"triggers":{"beforeCreate":{"functionUri":"https://example4.echo.example.com"}}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: 64d0953c42070f9f79534f1ed9087754/11037401043618415387;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: c3612ff8447d52e9433819d63f28156b/12432705827744742650;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: c95d07e6afd6e31b5a5a469ddbc4a473/13828011711365920217;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    began: true
  - action: plan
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
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: f4fdd2bca1e99c0e1eabc6ec5f62bc76/16714681786355116963;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 9b8d59b47987c0ce30fc6aa1070eb789/12987358274731863917;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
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
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 9795a781d4fa278908be630c230e2fd6/18055760019289015664;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 62d4a90985b4abaab925dda00085763c/3842232295247389942;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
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
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: ddc9eb0a844853f9223a2cd626df0f5c/17320897062771470985;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 4fed3ff539295d826f3a2087a3184c15/9174241292125179566;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"forwardInboundCredentials": {"accessToken": true}, "triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
