asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "google_redis_instance" "example" { # assumed: the report gives no whole resource
        memory_size_gb = 1 # assumed: required
        name = "example2" # assumed: required

      }

      provider "google" {
      }

      terraform {
        required_providers {
          google = { source = "hashicorp/google", version = "4.16.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [google_redis_instance]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: POST /v1/projects/offline-project/locations/us-central1/instances?alt=json&instanceId=example2
      status: 200
      request: |
        /v1/projects/offline-project/locations/us-central1/instances?alt=json&instanceId=example2
        {"connectMode":"DIRECT_PEERING","memorySizeGb":1,"name":"projects/offline-project/locations/us-central1/instances/example2","readReplicasMode":"READ_REPLICAS_DISABLED","tier":"BASIC","transitEncryptionMode":"DISABLED"}

        Content-Type: application/json
        X-Cloud-Trace-Context: 793db748ae0909605510de232a1fc0d5/4325519880327686965;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/locations/us-central1/operations/operation-1", "done": true, "response": {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "readReplicasMode": "READ_REPLICAS_DISABLED", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}, "metadata": {"target": "projects/offline-project/locations/us-central1/instances/example2"}}
    - name: GET /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 93e7b68c88c77819689278d84158034a/8177083709075056335;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "readReplicasMode": "READ_REPLICAS_DISABLED", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}
    began: true
  - action: plan
    exit_status: 0
    planned: [google_redis_instance]
    calls:
    - name: GET /v1/userinfo?alt=json
      status: 404
      request: |
        /v1/userinfo?alt=json

        Content-Type: application/json
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"error": {"code": 404, "message": "The resource 'userinfo' was not found", "status": "NOT_FOUND"}}
    - name: GET /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 6891423d3113ee8ff39c8c6e46bc743c/12134322867778100490;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "readReplicasMode": "READ_REPLICAS_DISABLED", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
