asked:
  terraform: 1.15.5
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
        {"request_id":"cdebefd5-a61c-0572-4a1e-38c12e259ba3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"7ifqA0xJqC9IN7w0FcFmv0Jn","creation_time":1798679855,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:35.040924461Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"1df8a506-a9d0-7e16-6ff9-a2a5f30ad5f2","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:17:37.555258807Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - &id001
      name: PUT /v1/example1/metadata/ledger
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
        {"request_id":"cd6570fe-6e06-cbc1-9455-b956fbf65310","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:37.555258807Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"16ac7d4a-12d1-15ec-7769-a08bc569ddf4","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:37.555258807Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:37.555258807Z","versions":{"1":{"created_time":"2026-12-31T01:17:37.555258807Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"065db5a7-9297-b93c-37ec-ec2f01f11760","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"7ifqA0xJqC9IN7w0FcFmv0Jn","creation_time":1798679855,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:35.040924461Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"abd5d76d-6928-dc93-c3d5-a94d5dd73387","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:37.555258807Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"9a8022e3-e312-1b92-2af8-8477776f42d9","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:37.555258807Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:37.555258807Z","versions":{"1":{"created_time":"2026-12-31T01:17:37.555258807Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"29971f58-5789-82a8-014c-3acaeb2804da","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"7ifqA0xJqC9IN7w0FcFmv0Jn","creation_time":1798679855,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:35.040924461Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"b7495465-44e4-da41-d6d6-7da615bd411d","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:37.555258807Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"29d8e49e-4638-9d68-4211-941ab776e66f","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:37.555258807Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:37.555258807Z","versions":{"1":{"created_time":"2026-12-31T01:17:37.555258807Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"52dc1abc-100a-f61d-83f4-9337cd9ba83c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"7ifqA0xJqC9IN7w0FcFmv0Jn","creation_time":1798679855,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:35.040924461Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"d68dbb3f-7feb-9d46-08ad-6761d31e3502","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:37.555258807Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"1dfcb86a-0052-52d4-e838-959bce1903cb","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:37.555258807Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:37.555258807Z","versions":{"1":{"created_time":"2026-12-31T01:17:37.555258807Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
run 2:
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
        {"request_id":"5fe94c43-31a2-2e70-609a-70824fe0c86e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"jcTr9vSYktKeYHaJ6xJ0PqIo","creation_time":1798679875,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:55.694045355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"87fc97f1-b47c-1622-75df-50c4a17e634a","lease_id":"","renewable":false,"lease_duration":0,"data":{"created_time":"2026-12-31T01:17:58.116183359Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1},"wrap_info":null,"warnings":["Endpoint ignored these unrecognized parameters: [cas]"],"auth":null,"mount_type":"kv"}
    - *id001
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
        {"request_id":"aa7acd16-38f4-c110-e69e-343104eb6111","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:58.116183359Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"04263840-b596-2a41-5a45-caf69a1f9276","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:58.116183359Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:58.116183359Z","versions":{"1":{"created_time":"2026-12-31T01:17:58.116183359Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"5745732a-0450-7f13-e345-c130a26ec102","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"jcTr9vSYktKeYHaJ6xJ0PqIo","creation_time":1798679875,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:55.694045355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"55bc319d-16be-45b4-021f-3e148d8ef1c0","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:58.116183359Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"23570a0c-611f-da36-69f0-9c3c26da9536","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:58.116183359Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:58.116183359Z","versions":{"1":{"created_time":"2026-12-31T01:17:58.116183359Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"28abefce-b321-a837-bbb9-9a6715209c43","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"jcTr9vSYktKeYHaJ6xJ0PqIo","creation_time":1798679875,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:55.694045355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"63fa038d-8d01-cacf-4c69-feff350d0b03","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:58.116183359Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"b0a03c50-850f-c087-8961-ff358585cf5e","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:58.116183359Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:58.116183359Z","versions":{"1":{"created_time":"2026-12-31T01:17:58.116183359Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"a2640ffe-24fe-9092-382b-f70ccc86eeb1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"jcTr9vSYktKeYHaJ6xJ0PqIo","creation_time":1798679875,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:55.694045355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"3017429e-63b9-d5f2-e15a-51598dae23a5","lease_id":"","renewable":false,"lease_duration":0,"data":{"data":{"pin":"0000"},"metadata":{"created_time":"2026-12-31T01:17:58.116183359Z","custom_metadata":null,"deletion_time":"","destroyed":false,"version":1}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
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
        {"request_id":"0060d441-5ca6-7ce0-dd5b-b69d4b89b05a","lease_id":"","renewable":false,"lease_duration":0,"data":{"cas_required":true,"created_time":"2026-12-31T01:17:58.116183359Z","current_version":1,"custom_metadata":null,"delete_version_after":"0s","max_versions":0,"oldest_version":0,"updated_time":"2026-12-31T01:17:58.116183359Z","versions":{"1":{"created_time":"2026-12-31T01:17:58.116183359Z","deletion_time":"","destroyed":false}}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"kv"}
