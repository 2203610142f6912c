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
        X-Cloud-Trace-Context: f83be83ba0f0ad497d08deebb77bd342/9382351012395572694;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/locations/us-central1/operations/operation-1", "done": true, "response": {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}, "metadata": {"target": "projects/offline-project/locations/us-central1/functions/example4"}}
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 44398d293b04f3bef935e9ea1ad2f461/9465690081518879627;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: POST /v2/projects/project-example1/identityPlatform:initializeAuth?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/identityPlatform:initializeAuth?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 9e4161b26cc1e4b488452b4cd576aac7/9549028051147401535;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {}
    - name: PATCH /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
        {"blockingFunctions":{"triggers":{"beforeCreate":{"functionUri":"https://example4.echo.example.com"}}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: e9ec029a4964020e997b93b93b4fc42e/9632085649588965364;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 021e7c9d8bbcd835c56120a3b5ec2b68/9715423619217487272;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: ca38e6411f75c54235dd4611cf442ae6/9798762688340794205;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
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
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: ba281cdf6043f6dd5baa4d4dd6b3cd0a/6813949773921333115;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 1c7e0e273c213810cde85e1fe4357007/10889249551595443006;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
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
        X-Cloud-Trace-Context: 4b8487ab937eaea681cd3d6b7efc5f9f/6211021916210515988;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 7a181b82ac9abe33723dc299fae0395b/7348807915385121061;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: PATCH /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json&updateMask=blockingFunctions
        {"blockingFunctions":{"triggers":{"beforeCreate":{"functionUri":"https://example4.echo.example.com"}}}}

        Content-Type: application/json
        X-Cloud-Trace-Context: 78ab117c1af40a95e1806db4f9eb1aa3/15357775623529317527;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 033e21837c70f4c782114e53216acc08/10977548507607211340;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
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
    - name: GET /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json
      status: 200
      request: |
        /v2/projects/offline-project/locations/us-central1/functions/example4?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 0a99cd9593ac0ef0510dabc39e54d7b2/14133756741856639870;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"labels": {"goog-terraform-provisioned": "true"}, "name": "projects/offline-project/locations/us-central1/functions/example4", "createTime": "2020-02-02T02:02:02Z", "state": "ACTIVE", "updateTime": "2020-02-02T02:02:02Z", "url": "https://example4.echo.example.com"}
    - name: GET /v2/projects/project-example1/config?alt=json
      status: 200
      request: |
        /v2/projects/project-example1/config?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: e9bd975753543cdfdd33c4f14c24ce98/18142380569507013539;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/project-example1/config", "blockingFunctions": {"triggers": {"beforeCreate": {"functionUri": "https://example4.echo.example.com"}}}}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
