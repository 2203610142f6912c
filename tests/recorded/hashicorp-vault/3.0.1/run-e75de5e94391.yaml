asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        key_usage = ["DigitalSignature"]
        not_before_duration = var.skew
      }

      provider "vault" {
        address = "http://127.0.0.1:8080/" # assumed: offline
      }

      variable "skew" {
        default = "60s" # assumed: placeholder for var.skew
      }

      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "3.0.1" }
        }
      }
  steps:
  - {action: apply, role: setup}
  - {action: plan}
  - {action: apply, role: setup}
  - {action: plan}
  emulated: true
  setup: {version: 1.21.2, 'mount:pki:76658': pki}
run 1:
  steps:
  - action: apply
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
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
        {"request_id":"7b33db59-8661-29ac-4030-2a88aac001d3","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ITkh7wVGjg4VsvQgziJZ9cnL","creation_time":1798683315,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T02:15:15.069262627Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"f0fa5268-3512-2e14-9533-a967e58bcaf6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.P6iMP6t60HwHMYtSWaQH9byz","accessor":"0F6bf8CrMbcGaz5eypPW47uw","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.P6iMP6t60HwHMYtSWaQH9byz
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"508075ba-6c71-835c-dbfd-dc9c956ebdb7","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.P6iMP6t60HwHMYtSWaQH9byz
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"25cd715e-5586-8485-6280-ec9e1110d0d8","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [not_before_duration]
        before: '"1m"'
        after: '"60s"'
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
        {"request_id":"9710aa83-2ee3-f70a-783f-78c51380d7c9","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ITkh7wVGjg4VsvQgziJZ9cnL","creation_time":1798683315,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T02:15:15.069262627Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"2307d87d-1b3a-6d3b-19cf-9e458a145a1f","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.1YTBqvEmcvpdh3YGVby1whGK","accessor":"0tGolW4LkjHvE3en87cBeRQq","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.1YTBqvEmcvpdh3YGVby1whGK
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"21d5dbc0-dd7c-23a4-5d1d-1a94b3861a28","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
  - action: apply
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [allowed_domains]
        after: '[]'
      - path: [allowed_other_sans]
        after: '[]'
      - path: [allowed_uri_sans]
        after: '[]'
      - path: [country]
        after: '[]'
      - path: [ext_key_usage]
        after: '[]'
      - path: [locality]
        after: '[]'
      - path: [organization]
        after: '[]'
      - path: [ou]
        after: '[]'
      - path: [policy_identifiers]
        after: '[]'
      - path: [postal_code]
        after: '[]'
      - path: [province]
        after: '[]'
      - path: [street_address]
        after: '[]'
    calls:
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.XlQpWbJ1srpC3Zc2mDN2to8U
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"b6845861-1129-51d8-3ce5-c6627fdba5ab","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"af970963-0d5c-f55c-731a-e0c2b48c3f57","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ITkh7wVGjg4VsvQgziJZ9cnL","creation_time":1798683315,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T02:15:15.069262627Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"9f3dc756-4d9e-18b6-c2ac-d8e3e8737e70","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.6TRNBDEIiHscqLPQqCuLGwAZ","accessor":"ChcMV0t1upjKH0QbpfPF9Kww","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"0","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"0","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.6TRNBDEIiHscqLPQqCuLGwAZ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"4494ab97-d740-de22-c8cf-a54624ce3c80","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.6TRNBDEIiHscqLPQqCuLGwAZ
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"23cf0a9d-f4ae-7fa7-e43e-94ea003e8dcb","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [not_before_duration]
        before: '"1m"'
        after: '"60s"'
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
        {"request_id":"1f017b93-87c4-dfdb-86f5-fa162afc9073","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"ITkh7wVGjg4VsvQgziJZ9cnL","creation_time":1798683315,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T02:15:15.069262627Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"f8a1a50d-76e0-6282-3251-76f0443877a5","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.gKq6seOJTsv6aBb2awsa5TQr","accessor":"O1Qv4E7UjZaHIIk7K2wtYwUs","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.gKq6seOJTsv6aBb2awsa5TQr
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"00a54b83-ec7a-f037-5696-992006b91dfb","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
