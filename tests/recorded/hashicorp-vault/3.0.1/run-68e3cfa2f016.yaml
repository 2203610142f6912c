asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_auth_backend" "it" {
        type = "userpass"
        # assumed: control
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
        {"request_id":"add33187-e606-1227-2d71-99fca8c0d810","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"CQxvNluDBoxKpOyKUYobyuJs","creation_time":1798679788,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:28.973212758Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"2c3d6d4a-f762-7e56-145b-9280a48406c7","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.UFj5nMyRV5GNKO5lS9CESXvJ","accessor":"TfDjpBquNdcWev8wwBruuihS","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/userpass
      status: 204
      request: |
        /v1/sys/auth/userpass?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.UFj5nMyRV5GNKO5lS9CESXvJ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.UFj5nMyRV5GNKO5lS9CESXvJ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"},"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"request_id":"c91645f0-d06b-2092-8b35-78e9ec54dba5","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"6684f862-e224-0d51-9f19-81f671f46d38","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"CQxvNluDBoxKpOyKUYobyuJs","creation_time":1798679788,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:28.973212758Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"8fcc533b-ff36-a564-3bf8-c5fac25c8a30","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.2ff5xvbTsnYj9ya21DfEZTAN","accessor":"zP0EohF72ZStxukYyckvTHB4","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.2ff5xvbTsnYj9ya21DfEZTAN
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"},"request_id":"33c1f165-a955-650c-105a-e3dc0f10b7d2","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
  - action: apply
    exit_status: 0
    planned: [vault_auth_backend]
    calls:
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.vSvgy5y5TSIDXfjtzZ8GrRxq
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"},"request_id":"7589ef6e-5780-cc26-b4a7-639d81dcc436","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"dc1f68a6-0b92-def4-155b-39c4d770d225","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"CQxvNluDBoxKpOyKUYobyuJs","creation_time":1798679788,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:28.973212758Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"4ef16ba2-7d19-a8cc-2b39-efc74fc802da","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.qeKBsOrXd6rAauvh63f3HM4b","accessor":"J9TMMEkPkuQIrctycugCFVPN","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
        {"request_id":"4c1871ca-58e6-443c-9059-267f1167e222","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"CQxvNluDBoxKpOyKUYobyuJs","creation_time":1798679788,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T01:16:28.973212758Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"6d7fbb0a-eb7c-7dca-0871-ee258d923397","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.qZLd42ignMXgw3wWWqrOkUxw","accessor":"zPctpo6766Eaz6WRioAG20df","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.qZLd42ignMXgw3wWWqrOkUxw
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"},"request_id":"d7cf0f31-f3a9-d82b-be79-2e3b916de945","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_dddde6a1","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"3c4c16f2-33d0-beea-aac3-c651a40368b9"},"userpass/":{"accessor":"auth_userpass_d8506dd3","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"e425b164-b377-484e-0605-91ff357091f2"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
run 2:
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
        {"request_id":"0beb4d4a-442f-c112-9a2d-cf7db8e64706","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"egLLpItwnKCyqeHH9HnZD42y","creation_time":1798709810,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T09:36:50.151832658Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"5219ff3a-5d23-ef3c-05c7-229b9cc87e58","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.npzag4p0CgeQE3FLrNtzDmhy","accessor":"ixf9JLPF5kUErUnPOFEBrRqu","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: POST /v1/sys/auth/userpass
      status: 204
      request: |
        /v1/sys/auth/userpass?
        {"type":"userpass","description":"","config":{"options":null,"default_lease_ttl":"","max_lease_ttl":"","force_no_cache":false},"local":false,"seal_wrap":false,"external_entropy_access":false,"options":null}
        X-Vault-Request: true
        X-Vault-Token: hvs.npzag4p0CgeQE3FLrNtzDmhy
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.npzag4p0CgeQE3FLrNtzDmhy
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"},"request_id":"330907e9-4a3d-fad8-f21d-42a7f69f21c9","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"ba048d67-f2f1-69bd-67de-a37e29b9b8b9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"egLLpItwnKCyqeHH9HnZD42y","creation_time":1798709810,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T09:36:50.151832658Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"51c357a0-9215-15da-3740-719b971c0568","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.T9RCzb656jd0cEB7VssknOfO","accessor":"wiLKDEDOobQ0sD7b7xRag4je","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.T9RCzb656jd0cEB7VssknOfO
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"},"request_id":"7078d798-ead3-1c88-2067-5a64074f112a","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
  - action: apply
    exit_status: 0
    planned: [vault_auth_backend]
    calls:
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.zlzmmwhAt3yuoy7OjhADHKtQ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"},"request_id":"96b7be26-dac2-ac87-dddf-6c3579575e23","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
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
        {"request_id":"d453b13b-d742-e189-dd03-13744264ddad","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"egLLpItwnKCyqeHH9HnZD42y","creation_time":1798709810,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T09:36:50.151832658Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"9896f630-6ce5-e3e6-1a58-41a7e00b3668","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Ru9yh67ITsW7X7ECjbP7soCE","accessor":"aRjpLp3RKP993NRoIjFP1jDy","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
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
        {"request_id":"a9802b07-f0f1-ba6a-5fd8-ab583e11446e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"egLLpItwnKCyqeHH9HnZD42y","creation_time":1798709810,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T09:36:50.151832658Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"da68860e-04f2-1bd4-7993-61f1973019ae","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.N65BNL7wx8pjZmqsxuYPuOuj","accessor":"hVG3BMrJKLmK8NYlrWGwto2U","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/sys/auth
      status: 200
      request: |
        /v1/sys/auth?

        X-Vault-Request: true
        X-Vault-Token: hvs.N65BNL7wx8pjZmqsxuYPuOuj
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"},"request_id":"86660375-e58c-43e7-4d43-b55020eaa6e5","lease_id":"","renewable":false,"lease_duration":0,"data":{"token/":{"accessor":"auth_token_3f3d0d50","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"description":"token based credentials","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"token","uuid":"fc00ef58-e886-bf71-3bf9-8f79556ec139"},"userpass/":{"accessor":"auth_userpass_6791dd40","config":{"default_lease_ttl":0,"force_no_cache":false,"max_lease_ttl":0,"token_type":"default-service"},"deprecation_status":"supported","description":"","external_entropy_access":false,"local":false,"options":null,"plugin_version":"","running_plugin_version":"v1.21.2+builtin.vault","running_sha256":"","seal_wrap":false,"type":"userpass","uuid":"7dacb04d-5a2e-8c38-beb2-8f4d92e4b60b"}},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"system"}
