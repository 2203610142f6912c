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
        {"request_id":"7b3f4ad6-8829-d1d0-c6c7-c7db2117891c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"zGVAuZrZps1YDkm7IV0Il5H6","creation_time":1798679889,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:09.289139202Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: PUT /v1/example1/data/ledger
      status: 200
      request: |
        /v1/example1/data/ledger?
        {"cas":1,"data":{"pin":"0000"},"options":{}}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"a1649b6c-e3fe-8464-7788-cdb9a2e78eb7","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:18:11.192824324Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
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
        {"request_id":"cb14ab8e-446d-4338-6cdb-50d3fb9c63b7","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:11.192824324Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"94773a46-f4cc-3adf-5f61-0fe6c2414c59","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:11.192824324Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:11.192824324Z","versions":{"1":{"created_time":"2026-12-31T01:18:11.192824324Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"6a80ad99-5df1-b996-a931-5473e64ac5fe","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"zGVAuZrZps1YDkm7IV0Il5H6","creation_time":1798679889,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:09.289139202Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"2aeae63f-679e-6cb3-f32e-a0ced5b23648","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:11.192824324Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"25a978fa-02b6-de64-4aac-707433944a28","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:11.192824324Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:11.192824324Z","versions":{"1":{"created_time":"2026-12-31T01:18:11.192824324Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"7ac6c9d0-48a5-28b4-91b0-b1d6a7168f28","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"zGVAuZrZps1YDkm7IV0Il5H6","creation_time":1798679889,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:09.289139202Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"703353fa-7dbb-48cb-cb09-2acca3450773","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:11.192824324Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"5e2aa7d0-c4f7-6e90-5bc8-88ff7541371a","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:11.192824324Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:11.192824324Z","versions":{"1":{"created_time":"2026-12-31T01:18:11.192824324Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: apply
    exit_status: 1
    errors:
    - summary: |-
        error writing to path "example1/data/ledger", err=Error making API request.

        URL: PUT http://127.0.0.1:5000/v1/example1/data/ledger
        Code: 400. Errors:

        * check-and-set parameter required for this call
      resource: vault_kv_secret_v2
      line: 1
      code: resource "vault_kv_secret_v2" "ledger" {
    planned: [vault_kv_secret_v2]
    log: |-
      URL: PUT http://127.0.0.1:5000/v1/example1/data/ledger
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
        {"request_id":"8ddd2f0e-d066-2046-d086-01180d4a094b","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:18:11.192824324Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"439521ef-628e-d97e-e599-49ce8af60b54","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:18:11.192824324Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:18:11.192824324Z","versions":{"1":{"created_time":"2026-12-31T01:18:11.192824324Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"c338fcfe-4c21-1a31-76cb-2198113fde66","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"zGVAuZrZps1YDkm7IV0Il5H6","creation_time":1798679889,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:18:09.289139202Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: PUT /v1/example1/data/ledger
      status: 400
      request: |
        /v1/example1/data/ledger?
        {"cas":1,"data":{"pin":"0000"},"options":{}}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["check-and-set parameter required for this call"]}
    began: true
