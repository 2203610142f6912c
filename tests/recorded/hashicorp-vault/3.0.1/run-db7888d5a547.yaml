asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        ttl = 7200
        max_ttl = 9000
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
        {"request_id":"6b5d8395-f089-e5fb-c521-89ac991b7d73","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"mkEha3gC9f3coRWDoko8Op5H","creation_time":1798689354,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:54.633049372Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"1faf7eaf-37d2-e088-2cfd-52a182c6c621","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.fK7thUbilSfranEHrhxNaZKN","accessor":"2Q6eww4z1puxXGaW9q9obROR","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"9000","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.fK7thUbilSfranEHrhxNaZKN
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"d67bb54d-203e-0d96-6f8c-f31e2a3b90bd","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.fK7thUbilSfranEHrhxNaZKN
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"3da109da-39a6-aa97-2245-0a526be2407c","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [key_usage]
        before: '"DigitalSignature"'
      - path: [key_usage]
        before: '"KeyAgreement"'
      - path: [key_usage]
        before: '"KeyEncipherment"'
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
        {"request_id":"12ba6d7d-58d5-a0ee-6d9f-a314c34234db","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"mkEha3gC9f3coRWDoko8Op5H","creation_time":1798689354,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:54.633049372Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"ec8a2066-7d2c-f169-f9a7-09a147467f1e","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.8IhpUrqSBJtLVLdNMkNtUrel","accessor":"bRVA1Vfkk6JYNyc1YfcvtfyK","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.8IhpUrqSBJtLVLdNMkNtUrel
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"cf451fa7-7d26-665c-5ab8-a6c9a0d805b4","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        X-Vault-Token: hvs.XtzjU5IGiJEpSQMsRx4ICjdg
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"bcd1f7ec-9b4d-a895-6999-6bbb28c59cea","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"613a81f3-cd66-ee0c-addb-4c38a77abfe6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"mkEha3gC9f3coRWDoko8Op5H","creation_time":1798689354,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:54.633049372Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"83b8887f-8434-1b5e-344f-59090f2410ce","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.fg1V05y7kut0E2AWqWNZVsaI","accessor":"UurXgyOtbqPDpCFBaHEabWmS","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"9000","no_store":false,"not_before_duration":"0s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.fg1V05y7kut0E2AWqWNZVsaI
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"973f3d19-5962-eaf4-71d8-3d15f9f95b2a","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.fg1V05y7kut0E2AWqWNZVsaI
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"2c745ab9-4a3a-32ac-d405-b82968e9d5fb","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
    began: true
  - action: plan
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes:
    - address: vault_pki_secret_backend_role.it
      resource: vault_pki_secret_backend_role
      differences:
      - path: [key_usage]
        before: '"DigitalSignature"'
      - path: [key_usage]
        before: '"KeyAgreement"'
      - path: [key_usage]
        before: '"KeyEncipherment"'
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
        {"request_id":"3f600826-8d24-428a-8102-0445f90bc59f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"mkEha3gC9f3coRWDoko8Op5H","creation_time":1798689354,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:55:54.633049372Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"88e101cd-59f7-4a7b-5868-ab922771eea6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Jv9sfgLxynpeltvRlAcjs8e8","accessor":"oeW6hphoET6LjLkhwrRRo9R6","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.Jv9sfgLxynpeltvRlAcjs8e8
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"62b7847f-3646-9d1b-35d2-ab26008a6bb3","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
