asked:
  terraform: 1.15.5
  configurations:
    step1: |
      # assumed: provider.vault left out: it is replaced by offline settings

      resource "vault_auth_backend" "staff" {
        type = "userpass"
        path = "/staff"
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
  steps:
  - {action: apply}
  - {action: plan}
  - {action: apply}
  - {action: plan}
  emulated: true
  setup: {version: 1.21.2}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors: &id001
    - summary: Provider produced inconsistent result after apply
      detail: |-
        When applying changes to vault_auth_backend.staff, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: vault_auth_backend
    planned: [vault_auth_backend]
    log: |-
      vault_auth_backend.staff: Creating...
      vault_auth_backend.staff: Creation errored after 1s
      Error: Provider produced inconsistent result after apply
      When applying changes to vault_auth_backend.staff, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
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
        {"request_id":"3484bfa9-021d-2ebf-3837-31845075b101","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"WC8apBCNyZDuY1jknlBQZ97Z","creation_time":1798679843,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:23.499253241Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: POST /v1/auth/token/create
      status: 200
      request: |
        /v1/auth/token/create?
        {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"b9e9f7be-0762-1bf8-186e-4be48d40ec01","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.EeWHhDD69FcKegEFZOO8wsds","accessor":"es7G2GJIXyLZPEPl1iikimbG","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.EeWHhDD69FcKegEFZOO8wsds
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.EeWHhDD69FcKegEFZOO8wsds
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_581dbb59","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"4582f1b0-58d9-e3b6-240f-e95d7ddb411f"},"staff/":{"accessor":"auth_userpass_8b8cc507","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"53281687-1948-5bd1-d1bb-9da58a872aeb"},"request_id":"ba5cac5f-4308-e4d0-4c2c-a9495dd7f408","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_8b8cc507","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"53281687-1948-5bd1-d1bb-9da58a872aeb"},"token/":{"accessor":"auth_token_581dbb59","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"4582f1b0-58d9-e3b6-240f-e95d7ddb411f"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors: *id001
    planned: [vault_auth_backend]
    log: |-
      vault_auth_backend.staff: Creating...
      vault_auth_backend.staff: Creation errored after 1s
      Error: Provider produced inconsistent result after apply
      When applying changes to vault_auth_backend.staff, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

      This is a bug in the provider, which should be reported in the provider's own issue tracker.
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
        {"request_id":"7efe1c2e-ff59-6731-21b0-d2c08bb50554","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"2lwrzapqjhqbl0sq62eWbk66","creation_time":1798679848,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:17:28.279553811Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
    - name: POST /v1/auth/token/create
      status: 200
      request: |
        /v1/auth/token/create?
        {"ttl":"1200s","explicit_max_ttl":"1200s","display_name":"terraform","num_uses":0,"renewable":false,"type":"","entity_alias":""}
        X-Vault-Request: true
        X-Vault-Token: offline
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"560e0eab-a049-ebcd-0abc-b327de04bd11","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.a2q0jcdZo2UAyOHPi0RK4Pbx","accessor":"bnD26PWhSwIScLe3CdxJuHPK","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.a2q0jcdZo2UAyOHPi0RK4Pbx
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.a2q0jcdZo2UAyOHPi0RK4Pbx
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_3a3ec875","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"c3b17492-088f-dc25-7136-7bf63216f54b"},"staff/":{"accessor":"auth_userpass_afe422c0","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"49cbb034-b853-c66a-5686-5ff7f915429e"},"request_id":"419d1f9e-2e35-fa61-156b-de735dc6f3d1","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_afe422c0","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"49cbb034-b853-c66a-5686-5ff7f915429e"},"token/":{"accessor":"auth_token_3a3ec875","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"c3b17492-088f-dc25-7136-7bf63216f54b"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    began: true
