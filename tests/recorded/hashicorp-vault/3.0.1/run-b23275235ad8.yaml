asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_auth_backend" "it" {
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
        When applying changes to vault_auth_backend.it, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

        This is a bug in the provider, which should be reported in the provider's own issue tracker.
      resource: vault_auth_backend
    planned: [vault_auth_backend]
    log: |-
      vault_auth_backend.it: Creating...
      vault_auth_backend.it: Creation errored after 1s
      Error: Provider produced inconsistent result after apply
      When applying changes to vault_auth_backend.it, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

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
        {"request_id":"dfab4435-1dbc-e97b-232e-a232d54abc2c","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"WvnOwe0dhMkAnsCDsnpCWNaL","creation_time":1798679780,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:20.705529132Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"1d47f964-0772-bacb-a19d-c1dca4c1f13f","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.HYnckS7tjFk35mmaQCToo2W0","accessor":"oN9NSl2qrdkqgLAxzhzFuHxH","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.HYnckS7tjFk35mmaQCToo2W0
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.HYnckS7tjFk35mmaQCToo2W0
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_55c76a2c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"68ef1ad2-6105-fb73-72b0-457d36d322ec"},"staff/":{"accessor":"auth_userpass_16b9cb1d","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"34ebded2-4f97-ac85-af09-1302066c68e0"},"request_id":"9f72261a-7c91-e123-43d2-a0333d31d7f1","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_16b9cb1d","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"34ebded2-4f97-ac85-af09-1302066c68e0"},"token/":{"accessor":"auth_token_55c76a2c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"68ef1ad2-6105-fb73-72b0-457d36d322ec"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors: *id001
    planned: [vault_auth_backend]
    log: |-
      vault_auth_backend.it: Creating...
      vault_auth_backend.it: Creation errored after 0s
      Error: Provider produced inconsistent result after apply
      When applying changes to vault_auth_backend.it, provider "provider[\"registry.terraform.io/hashicorp/vault\"]" produced an unexpected new value: Root object was present, but now absent.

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
        {"request_id":"c07351c2-fa0e-a2ca-9746-aaa815cc09a1","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"HpW26p8WvUspjc2hzBTQpHC2","creation_time":1798679783,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:23.682858927Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"823a463a-da5c-367e-81d2-8fb1533f09f6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.a2FThWLD8Egr3KxXmRBcvmbs","accessor":"4GAT2Nc5GkBzSbShECy9KXKq","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.a2FThWLD8Egr3KxXmRBcvmbs
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.a2FThWLD8Egr3KxXmRBcvmbs
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_6a224d1a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"493b4554-012b-1b00-1da5-c817e6b8616e"},"staff/":{"accessor":"auth_userpass_9059e089","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7789f8ac-3ad3-4ea2-1819-8189f238e1f3"},"request_id":"3b6246f7-aa4a-cdf7-0bfd-262dae55a0c8","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_9059e089","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7789f8ac-3ad3-4ea2-1819-8189f238e1f3"},"token/":{"accessor":"auth_token_6a224d1a","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"493b4554-012b-1b00-1da5-c817e6b8616e"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    began: true
