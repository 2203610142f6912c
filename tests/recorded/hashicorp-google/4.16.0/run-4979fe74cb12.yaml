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
          google = { source = "hashicorp/google", version = "4.15.0" }
        }
      }
    step2: |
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
  - {action: apply, role: setup, release: 4.15.0}
  - {action: plan, role: control, release: 4.15.0}
  - {action: plan, configuration: step2}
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
        {"connectMode":"DIRECT_PEERING","memorySizeGb":1,"name":"projects/offline-project/locations/us-central1/instances/example2","tier":"BASIC","transitEncryptionMode":"DISABLED"}

        Content-Type: application/json
        X-Cloud-Trace-Context: 1a880f7580dd81ec6d021d80ebe816f5/1044286074738623805;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"name": "projects/offline-project/locations/us-central1/operations/operation-1", "done": true, "response": {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}, "metadata": {"target": "projects/offline-project/locations/us-central1/instances/example2"}}
    - name: GET /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json
      status: 200
      request: |
        /v1/projects/offline-project/locations/us-central1/instances/example2?alt=json

        Content-Type: application/json
        X-Cloud-Trace-Context: 81d258b1e43a0c440c95b50cbdabab64/14367374412109791215;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}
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
        X-Cloud-Trace-Context: d4cc2a5f5ecfecb2b19e027a44b5ad8d/17606419300895519858;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}
  - action: plan
    exit_status: 0
    planned: [google_redis_instance]
    changes:
    - address: google_redis_instance.example
      resource: google_redis_instance
      action: replace
      differences:
      - path: [alternative_location_id]
        before: '""'
        after: (known after apply)
      - path: [auth_string]
        before: '""'
        after: (known after apply)
        sensitive: true
      - path: [authorized_network]
        before: '""'
        after: (known after apply)
      - path: [create_time]
        before: '"2020-02-02T02:02:02Z"'
        after: (known after apply)
      - path: [current_location_id]
        before: '""'
        after: (known after apply)
      - path: [display_name]
        before: '""'
      - path: [host]
        before: '""'
        after: (known after apply)
      - path: [id]
        before: '"projects/offline-project/locations/us-central1/instances/example2"'
        after: (known after apply)
      - path: [labels]
        before: '{}'
      - path: [location_id]
        before: '""'
        after: (known after apply)
      - path: [nodes]
        before: '[]'
        after: (known after apply)
      - path: [persistence_iam_identity]
        before: '""'
        after: (known after apply)
      - path: [port]
        before: '0'
        after: (known after apply)
      - path: [project]
        before: '"offline-project"'
        after: (known after apply)
      - path: [read_endpoint]
        before: '""'
        after: (known after apply)
      - path: [read_endpoint_port]
        before: '0'
        after: (known after apply)
      - path: [read_replicas_mode]
        before: '""'
        after: '"READ_REPLICAS_DISABLED"'
      - path: [redis_configs]
        before: '{}'
      - path: [redis_version]
        before: '""'
        after: (known after apply)
      - path: [region]
        before: '"us-central1"'
        after: (known after apply)
      - path: [replica_count]
        before: '0'
        after: (known after apply)
      - path: [reserved_ip_range]
        before: '""'
        after: (known after apply)
      - path: [server_ca_certs]
        before: '[]'
        after: (known after apply)
      forced_by:
      - [read_replicas_mode]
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
        X-Cloud-Trace-Context: f651bb3a35e73619435e1944df03eda6/13834240179287209486;o=0
      answer: |2-

        Content-Type: application/json; charset=utf-8
        {"connectMode": "DIRECT_PEERING", "memorySizeGb": 1, "name": "projects/offline-project/locations/us-central1/instances/example2", "tier": "BASIC", "transitEncryptionMode": "DISABLED", "createTime": "2020-02-02T02:02:02Z", "state": "READY"}
  refused_calls: [GET /computeMetadata/v1/project/project-id]
