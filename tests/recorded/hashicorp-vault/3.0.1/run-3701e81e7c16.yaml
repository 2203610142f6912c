asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_auth_backend" "it" {
        type = "userpass"
        path = "staff"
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
    exit_status: 0
    planned: [vault_auth_backend]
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
        {"request_id":"341700eb-387b-d603-894e-2e0c868de720","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"0mPO2Qq646CfoJ77WRnzsm62","creation_time":1798679800,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:40.893521355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"9a98311e-756a-b65e-6c15-4b53cc7d9772","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.BrXQEdadStysMcLJrQSZB4ye","accessor":"aqtqrODAU9mfTHkBFaP65uOS","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.BrXQEdadStysMcLJrQSZB4ye
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.BrXQEdadStysMcLJrQSZB4ye
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"},"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"request_id":"d77b62fc-2ab4-15a8-dc31-33e068e6e080","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_auth_backend]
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
        {"request_id":"41acc6fa-9dcf-c4e1-8ac3-5d6e5aea93b2","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"0mPO2Qq646CfoJ77WRnzsm62","creation_time":1798679800,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:40.893521355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"3b59154f-d998-bc27-6991-b5529b6a2edd","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.q6NxvJYFd9tau0wOz4Noqus4","accessor":"QqtdeuidsK5h8Ioz5lTwml5j","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.q6NxvJYFd9tau0wOz4Noqus4
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"},"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"request_id":"f871adef-5f4b-cee3-b095-e55f7c8c4721","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
  - action: apply
    exit_status: 0
    planned: [vault_auth_backend]
    calls:
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.rcRqBR68tmVXi1Fn83L13pxo
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"},"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"request_id":"461235e8-32c2-dfe9-6a48-995712b1e146","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"78dbee25-d378-fe06-a361-fea9d5b7960f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"0mPO2Qq646CfoJ77WRnzsm62","creation_time":1798679800,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:40.893521355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"2de58042-5ee1-2ffe-b684-4180872fdf39","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.BOEJewysydRD2lWrkK7oKkEG","accessor":"BWKnXRwJc3J9FtA2eoZ4JA3C","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
  - action: plan
    exit_status: 0
    planned: [vault_auth_backend]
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
        {"request_id":"3a2c9fac-9450-fa0c-abee-9c3fa429cee3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"0mPO2Qq646CfoJ77WRnzsm62","creation_time":1798679800,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:40.893521355Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"789b11a7-0c3a-7021-6643-5c2e1cbb7997","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.1TL2Ys7qW5qsZY6HXac6GqSJ","accessor":"Zl9avZ4HYn8LPeqLJHxekkfI","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.1TL2Ys7qW5qsZY6HXac6GqSJ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"},"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"request_id":"aa1f4a96-3fd5-c1a8-2d26-6fd9aa955b02","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_f8c5c037","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"0c8461b2-a475-a72d-a242-ee812872e2d6"},"token/":{"accessor":"auth_token_8883d19c","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"ab31f3ad-ae36-a77b-c69c-5f4029006ddd"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
