asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_kv_secret_v2" "ledger" {
        mount                = local.assumed_vault_mount_apps_path # assumed: refers to a placeholder
        name                 = "ledger"
        # assumed: cas is not there in this step
        data_json_wo         = jsonencode({ pin = "0000" })
        data_json_wo_version = 2

        custom_metadata {
          cas_required = true
        }
      }

      provider "vault" {
      }

      locals {
        assumed_vault_mount_apps_path = "example1" # assumed: placeholder for vault_mount.apps.path
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "5.8.0" }
        }
      }
    step2: |
      resource "vault_kv_secret_v2" "ledger" {
        mount                = local.assumed_vault_mount_apps_path # assumed: refers to a placeholder
        name                 = "ledger"
        cas                  = 1
        data_json_wo         = jsonencode({ pin = "0000" })
        data_json_wo_version = 2

        custom_metadata {
          cas_required = true
        }
      }

      provider "vault" {
      }

      locals {
        assumed_vault_mount_apps_path = "example1" # assumed: placeholder for vault_mount.apps.path
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "5.8.0" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan, role: control}
  - {action: plan, configuration: step2}
  - {action: apply, configuration: step2}
  - {action: plan, configuration: step2}
  emulated: true
  setup: {version: 1.19.0, 'mount:kv-v2:95449': example1}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [vault_kv_secret_v2]
    calls:
    - name: GET /v1/auth/token/lookup-self
      status: 200
      request: |
        /v1/auth/token/lookup-self?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"ae0a4761-46e3-131e-1a8e-c33e5376a348","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"GXctZeSorDjRvzRUyJK6RBLK","creation_time":1798679883,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:03.118724406Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: PUT /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?
        {"cas":0,"data":{"pin":"0000"},"options":{}}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"11c2d760-f627-f39c-0d49-08ad345c5508","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:18:04.160582632Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - name: PUT /v1/example1/metadata/ledger
      status: 204
      request: |
        /v1/example1/metadata/ledger?
        {"cas_required":true}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"9288aff7-b3df-acae-bea1-818984707604","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:04.160582632Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/example1/metadata/ledger
      status: 200
      request: |
        /v1/example1/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"b587b3da-dcf5-8fa5-0924-ebcff345661e","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:04.160582632Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:04.160582632Z","versions":{"1":{"created_time":"2026-12-31T01:18:04.160582632Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_kv_secret_v2]
    calls:
    - name: GET /v1/auth/token/lookup-self
      status: 200
      request: |
        /v1/auth/token/lookup-self?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"0d259ae3-e4f0-a61b-f3bb-222ee0beb9e1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"GXctZeSorDjRvzRUyJK6RBLK","creation_time":1798679883,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:03.118724406Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: GET /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"a417059c-b2d6-d93b-567e-ff2f30817f8d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:04.160582632Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/example1/metadata/ledger
      status: 200
      request: |
        /v1/example1/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"d4c43194-bc4b-f292-c031-51cbf581cfd7","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:04.160582632Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:04.160582632Z","versions":{"1":{"created_time":"2026-12-31T01:18:04.160582632Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: plan
    exit_status: 0
    planned: [vault_kv_secret_v2]
    changes:
    - address: vault_kv_secret_v2.ledger
      resource: vault_kv_secret_v2
      differences:
      - path: [cas]
        after: '1'
    calls:
    - name: GET /v1/auth/token/lookup-self
      status: 200
      request: |
        /v1/auth/token/lookup-self?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"0be7ed5e-ad11-0e32-9ca6-0162ae42ad44","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"GXctZeSorDjRvzRUyJK6RBLK","creation_time":1798679883,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:03.118724406Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: GET /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"758f8415-ad68-84cd-18f1-c31ea8a91af5","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:04.160582632Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/example1/metadata/ledger
      status: 200
      request: |
        /v1/example1/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"1e9cb525-9017-da02-0858-ac0f5e1c67d1","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:04.160582632Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:04.160582632Z","versions":{"1":{"created_time":"2026-12-31T01:18:04.160582632Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: apply
    exit_status: 1
    errors:
    - {summary: 'data_json "" syntax error: unexpected end of JSON input', resource: vault_kv_secret_v2, line: 1, code: 'resource "vault_kv_secret_v2" "ledger" {'}
    planned: [vault_kv_secret_v2]
    log: |-
      Plan: 0 to add, 1 to change, 0 to destroy.
      vault_kv_secret_v2.ledger: Modifying... [id=example1/data/ledger]
      vault_kv_secret_v2.ledger: Modifications errored after 0s
      Error: data_json "" syntax error: unexpected end of JSON input
        with vault_kv_secret_v2.ledger,
        on main.tf line 1: resource "vault_kv_secret_v2" "ledger" {
    changes:
    - address: vault_kv_secret_v2.ledger
      resource: vault_kv_secret_v2
      differences:
      - path: [cas]
        after: '1'
      - path: [custom_metadata, data]
        after: '{}'
    calls:
    - name: GET /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"2579251d-ee44-1d97-fbac-04982e173075","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:04.160582632Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/example1/metadata/ledger
      status: 200
      request: |
        /v1/example1/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"676cd887-3d1e-49db-7ae7-edc2b3a941fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:04.160582632Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:04.160582632Z","versions":{"1":{"created_time":"2026-12-31T01:18:04.160582632Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/auth/token/lookup-self
      status: 200
      request: |
        /v1/auth/token/lookup-self?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"9b6d5868-df8d-6ec4-f3ac-533ae50a4e91","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"GXctZeSorDjRvzRUyJK6RBLK","creation_time":1798679883,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:03.118724406Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    began: true
