asked:
  terraform: 1.5.7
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
        {"request_id":"03c4ced9-6bbe-4327-60bb-74d155499a71","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"NhUBjgp0cu4P8WIkIdZpaxJt","creation_time":1798679808,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:48.044267342Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"8a075967-29f0-8646-79b2-b3f62078cb8b","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.nbI2CQPZJMFByTsC08uMJeVL","accessor":"vag0dSsEthP746ZVDCzGBngv","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/staff
      status: 204
      request: |
        /v1/sys/auth/staff?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.nbI2CQPZJMFByTsC08uMJeVL
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.nbI2CQPZJMFByTsC08uMJeVL
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"},"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"request_id":"e0defaba-4e90-93ca-b676-dd5eb31839a0","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"9c0952f7-0377-1db5-0203-b59532596a34","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"NhUBjgp0cu4P8WIkIdZpaxJt","creation_time":1798679808,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:48.044267342Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"f80f701f-31d2-87e5-8d06-1548cc0cc2b2","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.epBj0VvOShE1vq8MbUKfCYuC","accessor":"h40DffyopCmw1nVkpw11sJ9F","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.epBj0VvOShE1vq8MbUKfCYuC
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"},"request_id":"7fc8dc8b-e10d-f3af-e1e3-aeb0e39ad014","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"a0c01b91-b38b-5bd4-ca1d-620b872955ce","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"NhUBjgp0cu4P8WIkIdZpaxJt","creation_time":1798679808,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:48.044267342Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"f2b03a76-bbfb-1998-0bd6-4c9221368a9a","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.neS7ALA8UIFik4dDSNGPvEPi","accessor":"4VcMoxLAdeV2gUfU1pfKz45w","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.neS7ALA8UIFik4dDSNGPvEPi
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"},"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"request_id":"6564968c-8f20-6631-91e5-5b5c74541092","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"1294a689-a7d9-31a4-0c06-8c510c3acedd","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"NhUBjgp0cu4P8WIkIdZpaxJt","creation_time":1798679808,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:48.044267342Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"3880d0ec-842e-904b-e9cd-754a45ca2269","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.xLJkXO2cNgk5CxMH8LZ7rPth","accessor":"4a9RXHoS4qM85NUOHh00WxUf","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.xLJkXO2cNgk5CxMH8LZ7rPth
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"},"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"request_id":"cee02142-23f7-0ea9-7274-4a084958cbb0","lease_id":"","renewable":false,"lease_duration":0,"data":{"staff/":{"accessor":"auth_userpass_8b529fea","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"ff631f43-a964-4941-aa0e-aefe4925a09f"},"token/":{"accessor":"auth_token_cd75c2b7","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3359a64d-aadd-bdb8-31b3-4efb28168e04"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
