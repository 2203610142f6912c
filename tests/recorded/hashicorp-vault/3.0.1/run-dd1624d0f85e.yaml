asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = 7200
        max_ttl = 60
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
  setup: {version: 1.21.2, 'mount:pki:76658': pki}
run 1:
  steps:
  - action: apply
    exit_status: 1
    errors: &id001
    - summary: |-
        error creating role web for backend "pki": Error making API request.

        URL: PUT http://127.0.0.1:5000/v1/pki/roles/web
        Code: 400. Errors:

        * "ttl" value must be less than "max_ttl" value
      resource: vault_pki_secret_backend_role
      line: 1
      code: resource "vault_pki_secret_backend_role" "it" {
    planned: [vault_pki_secret_backend_role]
    log: |-
      URL: PUT http://127.0.0.1:5000/v1/pki/roles/web
      Code: 400. Errors:

      * "ttl" value must be less than "max_ttl" value
        with vault_pki_secret_backend_role.it,
        on main.tf line 1: resource "vault_pki_secret_backend_role" "it" {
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
        {"request_id":"b9564cc3-c781-87af-490b-0d31423ecd60","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"guZL5mXPzeybb3Gej0W6vpnE","creation_time":1798689331,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:31.332710001Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"eedb14aa-d59e-9a23-ad81-fd641c36bcbe","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Zhun6NCBP6v90bzphNfnx0za","accessor":"1uPA2gRtQqS8Czc3b2jrDwAd","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.Zhun6NCBP6v90bzphNfnx0za
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["\"ttl\" value must be less than \"max_ttl\" value"]}
    began: true
run 2:
  steps:
  - action: apply
    exit_status: 1
    errors: *id001
    planned: [vault_pki_secret_backend_role]
    log: |-
      URL: PUT http://127.0.0.1:5000/v1/pki/roles/web
      Code: 400. Errors:

      * "ttl" value must be less than "max_ttl" value
        with vault_pki_secret_backend_role.it,
        on main.tf line 1: resource "vault_pki_secret_backend_role" "it" {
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
        {"request_id":"53a22107-efe8-336b-bfdc-005e55446c3e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ZMkSvlvqeuksQhFWYBPzyCF4","creation_time":1798689342,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:42.423291327Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"addd9711-9397-94bd-3f7b-cfe461644897","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.vAcIsAhnV4y1bz5P52BpuFaN","accessor":"HK8nsGGgxxltDFT3onQmwiQe","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.vAcIsAhnV4y1bz5P52BpuFaN
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["\"ttl\" value must be less than \"max_ttl\" value"]}
    began: true
run 3:
  steps:
  - action: apply
    exit_status: 1
    errors: *id001
    planned: [vault_pki_secret_backend_role]
    log: |-
      URL: PUT http://127.0.0.1:5000/v1/pki/roles/web
      Code: 400. Errors:

      * "ttl" value must be less than "max_ttl" value
        with vault_pki_secret_backend_role.it,
        on main.tf line 1: resource "vault_pki_secret_backend_role" "it" {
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
        {"request_id":"3d11c286-3797-4f76-5fba-84664f6e6eeb","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"bKZsIJFlsVukJEwvRrWzrMly","creation_time":1798689345,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:45.669235991Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"160a146a-1caf-e73e-ffdd-20b145444c66","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.BZzIW67yMupOJ0ztMnkcdhl8","accessor":"B0NS7FL2C1eZCaojxUfaMYRp","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.BZzIW67yMupOJ0ztMnkcdhl8
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["\"ttl\" value must be less than \"max_ttl\" value"]}
    began: true
