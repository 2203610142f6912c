asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = 7200
        allowed_domains = [var.domain]
        max_ttl = 60
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "domain" {
        default = "alt41.example.com" # assumed: placeholder for var.domain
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
    errors:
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
        {"request_id":"db9db56c-e6d3-edd1-fbfc-676a2528f5b4","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"9S4w95zklIXPXJtjF2okrgK4","creation_time":1798689376,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:16.981746191Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"4a30d712-b6e8-4344-2f79-42386fc70a9c","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.TzYAP3AN0L5Zplf4ZnTYF0WN","accessor":"MNpsdtF7Y22Q0bFTczRBw0Bx","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 400
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains":["alt41.example.com"],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"60","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.TzYAP3AN0L5Zplf4ZnTYF0WN
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"errors":["\"ttl\" value must be less than \"max_ttl\" value"]}
    began: true
