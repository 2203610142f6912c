asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_kv_secret_v2" "ledger" {
        mount                = local.assumed_vault_mount_apps_path # assumed: refers to a placeholder
        name                 = "ledger"
        cas                  = 1
        data_json_wo         = jsonencode({ pin = "0000" })
        data_json_wo_version = 3 # assumed: any other value

        custom_metadata {
          cas_required = true
        }
      }

      provider "vault" {
      }

      locals {
        assumed_vault_mount_apps_path = "alt41" # assumed: placeholder for vault_mount.apps.path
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
        assumed_vault_mount_apps_path = "alt41" # assumed: placeholder for vault_mount.apps.path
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
  setup: {version: 1.19.0, 'mount:kv-v2:55546': alt41, 'mount:kv-v2:95449': example1}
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
        {"request_id":"a0a090cf-4565-1f9b-edac-24f00d27068e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nqyk4cEQDevCDyeWFbGT2akv","creation_time":1798679928,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:48.753028852Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: PUT /v1/alt41/data/ledger
      status: 200
      request: |
        /v1/alt41/data/ledger?
        {"cas":1,"data":{"pin":"0000"},"options":{}}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"bd45aad3-894f-1178-ee94-6e3a8f539b0a","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:18:50.056560895Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - name: PUT /v1/alt41/metadata/ledger
      status: 204
      request: |
        /v1/alt41/metadata/ledger?
        {"cas_required":true}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/alt41/data/ledger
      status: 200
      request: |
        /v1/alt41/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"cb162907-e81e-1685-dca9-44b377027000","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:50.056560895Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/alt41/metadata/ledger
      status: 200
      request: |
        /v1/alt41/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"c5595ced-f7b1-f70f-4405-ce0786589334","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:50.056560895Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:50.056560895Z","versions":{"1":{"created_time":"2026-12-31T01:18:50.056560895Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"7610a59e-b088-b9f1-425f-c72d2807715f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nqyk4cEQDevCDyeWFbGT2akv","creation_time":1798679928,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:48.753028852Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: GET /v1/alt41/data/ledger
      status: 200
      request: |
        /v1/alt41/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"213f0cbd-1dca-8378-2405-b2e18d4bad99","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:50.056560895Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/alt41/metadata/ledger
      status: 200
      request: |
        /v1/alt41/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"b146952a-8391-facc-bcb5-d22343bb816e","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:50.056560895Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:50.056560895Z","versions":{"1":{"created_time":"2026-12-31T01:18:50.056560895Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: plan
    exit_status: 0
    planned: [vault_kv_secret_v2]
    changes:
    - address: vault_kv_secret_v2.ledger
      resource: vault_kv_secret_v2
      differences:
      - path: [data_json_wo_version]
        before: '3'
        after: '2'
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
        {"request_id":"f7eef2eb-d233-f2c5-94c1-f44d79c2196e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nqyk4cEQDevCDyeWFbGT2akv","creation_time":1798679928,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:48.753028852Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: GET /v1/alt41/data/ledger
      status: 200
      request: |
        /v1/alt41/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"a453c3c5-9f4b-d318-fe96-75fef7830102","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:50.056560895Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/alt41/metadata/ledger
      status: 200
      request: |
        /v1/alt41/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"cdc89857-50c8-71c2-03bb-60c2a9d3e03a","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:50.056560895Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:50.056560895Z","versions":{"1":{"created_time":"2026-12-31T01:18:50.056560895Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: apply
    exit_status: 1
    errors:
    - summary: |-
        error writing to path "alt41/data/ledger", err=Error making API request.

        URL: PUT http://127.0.0.1:5000/v1/alt41/data/ledger
        Code: 400. Errors:

        * check-and-set parameter required for this call
      resource: vault_kv_secret_v2
      line: 1
      code: resource "vault_kv_secret_v2" "ledger" {
    planned: [vault_kv_secret_v2]
    log: |-
      URL: PUT http://127.0.0.1:5000/v1/alt41/data/ledger
      Code: 400. Errors:

      * check-and-set parameter required for this call
        with vault_kv_secret_v2.ledger,
        on main.tf line 1: resource "vault_kv_secret_v2" "ledger" {
    changes:
    - address: vault_kv_secret_v2.ledger
      resource: vault_kv_secret_v2
      differences:
      - path: [custom_metadata, data]
        after: '{}'
      - path: [data_json_wo_version]
        before: '3'
        after: '2'
    calls:
    - name: GET /v1/alt41/data/ledger
      status: 200
      request: |
        /v1/alt41/data/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"7fbd5375-4490-bc10-fa72-c993f8b57e7d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:50.056560895Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
    - name: GET /v1/alt41/metadata/ledger
      status: 200
      request: |
        /v1/alt41/metadata/ledger?

        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"867eeff4-77e8-e783-b6d1-411b842b3591","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:50.056560895Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:50.056560895Z","versions":{"1":{"created_time":"2026-12-31T01:18:50.056560895Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"6ffb46db-57ff-1c5b-44f1-27ba50721ecb","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nqyk4cEQDevCDyeWFbGT2akv","creation_time":1798679928,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:48.753028852Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: PUT /v1/alt41/data/ledger
      status: 400
      request: |
        /v1/alt41/data/ledger?
        {"cas":1,"data":{"pin":"0000"},"options":{}}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["check-and-set parameter required for this call"]}
    began: true
