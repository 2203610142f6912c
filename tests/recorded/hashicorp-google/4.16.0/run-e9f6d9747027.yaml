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
  - {action: synthesise, role: setup, release: 4.15.0}
  - {action: plan, role: control, release: 4.15.0}
  - {action: plan, configuration: step2}
run 1:
  steps:
  - action: synthesise
    exit_status: 0
    planned: [google_redis_instance]
    invented:
    - [google_redis_instance, alternative_location_id]
    - [google_redis_instance, auth_string]
    - [google_redis_instance, authorized_network]
    - [google_redis_instance, create_time]
    - [google_redis_instance, current_location_id]
    - [google_redis_instance, host]
    - [google_redis_instance, id]
    - [google_redis_instance, location_id]
    - [google_redis_instance, persistence_iam_identity]
    - [google_redis_instance, port]
    - [google_redis_instance, project]
    - [google_redis_instance, redis_version]
    - [google_redis_instance, region]
    - [google_redis_instance, reserved_ip_range]
    - [google_redis_instance, server_ca_certs]
  - {action: plan, exit_status: 0}
  - action: plan
    exit_status: 0
    planned: [google_redis_instance]
    changes:
    - address: google_redis_instance.example
      resource: google_redis_instance
      action: replace
      differences:
      - path: [alternative_location_id]
        after: (known after apply)
      - path: [auth_string]
        after: (known after apply)
        sensitive: true
      - path: [authorized_network]
        after: (known after apply)
      - path: [create_time]
        after: (known after apply)
      - path: [current_location_id]
        after: (known after apply)
      - path: [host]
        after: (known after apply)
      - path: [id]
        before: '"example22"'
        after: (known after apply)
      - path: [location_id]
        after: (known after apply)
      - path: [nodes]
        after: (known after apply)
      - path: [persistence_iam_identity]
        after: (known after apply)
      - path: [port]
        after: (known after apply)
      - path: [project]
        after: (known after apply)
      - path: [read_endpoint]
        after: (known after apply)
      - path: [read_endpoint_port]
        after: (known after apply)
      - path: [read_replicas_mode]
        after: '"READ_REPLICAS_DISABLED"'
      - path: [redis_version]
        after: (known after apply)
      - path: [region]
        after: (known after apply)
      - path: [replica_count]
        after: (known after apply)
      - path: [reserved_ip_range]
        after: (known after apply)
      - path: [server_ca_certs]
        before: '[]'
        after: (known after apply)
      forced_by:
      - [read_replicas_mode]
  refused_calls: [GET /computeMetadata/v1/project/project-id, 'CONNECT openidconnect.googleapis.com:443']
