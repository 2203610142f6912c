asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = var.hours * 3600
        allowed_domains = [var.domain]
        max_ttl = 60
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "hours" {
        default = 1 # assumed: placeholder for var.hours
      }

      variable "domain" {
        default = "example2.example.com" # assumed: placeholder for var.domain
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
        {"request_id":"35ef332f-39cb-e16d-c175-2a9a7e0359d5","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"nUw09qUwXbAFSbwthzAFQhWZ","creation_time":1798689385,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:25.543610089Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"adf91b9c-c9ad-db8e-3a2b-1bf568cfea1b","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.wyLd7ax2ULt2n04Px0bLhViA","accessor":"rmUbKjhpCLTKFhZ1pzgkHjub","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains":["example2.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"3600","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.wyLd7ax2ULt2n04Px0bLhViA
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
        {"request_id":"8a31f682-e888-f182-976d-db915f77429e","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"5NINry0fRs7nBiuCS3Lr54BB","creation_time":1798689392,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:32.911915832Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"2236970e-e853-603e-6ff2-906c446160ec","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.ZevhPzibrVSm6hmZ94uDe92b","accessor":"Yx8Tnu16qtZkqIyktgYu5qRr","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains":["example2.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"3600","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.ZevhPzibrVSm6hmZ94uDe92b
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["\"ttl\" value must be less than \"max_ttl\" value"]}
    began: true
