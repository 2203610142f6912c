asked:
  terraform: 1.11.2
  configurations:
    step1: |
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
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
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
        {"request_id":"76ad9292-f695-0329-291a-8f5030200e6b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"YXmFdkaQeb0oilM3IAdKOD7W","creation_time":1798679864,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:44.631732532Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"da660746-1071-779d-84cc-8b0690625b1b","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:17:47.079732354Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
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
        {"request_id":"11eed70d-32dd-2c8d-9a89-5525ba7a239c","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:47.079732354Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"bcbd2ec7-cbdc-7a8a-b66b-5f42de940ccd","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:47.079732354Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:47.079732354Z","versions":{"1":{"created_time":"2026-12-31T01:17:47.079732354Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"7e6fad44-6865-a36a-7320-a080803607a7","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"YXmFdkaQeb0oilM3IAdKOD7W","creation_time":1798679864,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:44.631732532Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"27f77579-fab6-69c1-9147-c31c1a38335d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:47.079732354Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"e9c6ccc5-fdcf-6074-67bd-2a35eee31bda","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:47.079732354Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:47.079732354Z","versions":{"1":{"created_time":"2026-12-31T01:17:47.079732354Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
  - action: apply
    exit_status: 0
    planned: [vault_kv_secret_v2]
    changes:
    - address: vault_kv_secret_v2.ledger
      resource: vault_kv_secret_v2
      differences:
      - path: [custom_metadata, data]
        after: '{}'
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
        {"request_id":"d14ecb52-187b-8d60-3b56-430ba7ca5782","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"YXmFdkaQeb0oilM3IAdKOD7W","creation_time":1798679864,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:44.631732532Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"abb764c3-1a29-4ad8-223b-4ec12569df0c","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:47.079732354Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"7a0820f3-0281-d803-6c49-4a1eb12bb0c7","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:47.079732354Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:47.079732354Z","versions":{"1":{"created_time":"2026-12-31T01:17:47.079732354Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"2c36cf1b-d930-86c8-69eb-4d28e60fbcc7","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"YXmFdkaQeb0oilM3IAdKOD7W","creation_time":1798679864,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:44.631732532Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"ec84f386-7206-6066-7938-b280ae9ae77b","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:47.079732354Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"3aa49e65-a1c5-1eee-7c56-9471f216ba3b","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:47.079732354Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:47.079732354Z","versions":{"1":{"created_time":"2026-12-31T01:17:47.079732354Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
