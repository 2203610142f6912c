asked:
  terraform: 1.15.5
  configurations:
    step1: |
      resource "vault_pki_secret_backend_role" "it" {
        backend = "pki"
        name = "web"
        not_before_duration = "60s"
        key_usage = ["DigitalSignature"]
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
        {"request_id":"97927f4b-199d-e41d-a8d8-33c90f147814","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"4VdzD7p0wesRXDUElON98jTg","creation_time":1798690177,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:09:37.440896899Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"509a0897-4997-1a58-ec8f-c7ab1cb83676","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.rWvfshsgcsQ2XiRJ0E5rPjbg","accessor":"zm4opDPK8wbH2VvvHAATZiZw","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.rWvfshsgcsQ2XiRJ0E5rPjbg
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"1200c0ef-3c2f-dce0-cd21-6dd782430730","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.rWvfshsgcsQ2XiRJ0E5rPjbg
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"925ef1c8-c886-00f7-8f68-abb2a95525ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"0c58eae9-6c61-bf05-faf5-f75388474d4f","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"4VdzD7p0wesRXDUElON98jTg","creation_time":1798690177,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:09:37.440896899Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"9a6df05a-e0f7-e346-33eb-a78994249613","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.SIyk8thn45MFCYNoBpOgz3YL","accessor":"E8lCN8NOYNRVCaOPWztHOV1V","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.SIyk8thn45MFCYNoBpOgz3YL
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"ade5e302-d9e9-1f34-d4f8-daa81cbd5da3","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
  - action: apply
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes: &id001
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
        X-Vault-Token: hvs.vgGSffLW8ygqL9YOVIdlCv0f
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"91a85e10-5163-77b4-9d87-ba3fbb7e896b","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"0a69451c-15b4-1d7f-c8b5-13c59123cce8","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"4VdzD7p0wesRXDUElON98jTg","creation_time":1798690177,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:09:37.440896899Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"1af0d184-ab5b-752d-c5a2-7fd4addc870c","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.m7K6dCy7iZyW9GzTGGHtEu4l","accessor":"SLuLIn2rAOQJeODIMs59JerC","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"0","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"0","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.m7K6dCy7iZyW9GzTGGHtEu4l
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"09c920c0-551b-dbe3-3d23-d0ca0fc58de2","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.m7K6dCy7iZyW9GzTGGHtEu4l
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"8610c339-301c-874d-bb4f-fd5a3621011f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"e0b4d8aa-9d0c-32c9-a11a-45b806987bad","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"4VdzD7p0wesRXDUElON98jTg","creation_time":1798690177,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:09:37.440896899Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"a5a696f9-2ffd-0b29-4b20-d61de754308d","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.HmZEQaXAGaLeycgqe6ChMCJF","accessor":"H96h0MgJJkW4rAadiCzGlZn1","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.HmZEQaXAGaLeycgqe6ChMCJF
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"1e3f62d7-8ca7-dec2-44de-799365efaff9","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
run 2:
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
        {"request_id":"c4666dee-3bd8-a432-7e95-3d0e8ffd43b6","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"iYdtgnVw2b8auVtzKy877cN6","creation_time":1798690226,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:10:26.5956598Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"863b5549-5a4f-61bb-2401-cf2c500e5e9d","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.FIpXB0WjMhTuLRgSUf77fguE","accessor":"1PcrOhuQFQAAwG1t2q9kWon7","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.FIpXB0WjMhTuLRgSUf77fguE
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"2807a804-effa-85f0-8448-1714f58e0c9d","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.FIpXB0WjMhTuLRgSUf77fguE
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"8c40318a-b014-445a-10e3-036ad5d4b644","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"9e52d6b0-a6dd-f081-f8ed-3c6bb9a30153","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"iYdtgnVw2b8auVtzKy877cN6","creation_time":1798690226,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:10:26.5956598Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"e28348cf-fd6f-bfec-10a4-d23619183e65","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.rG9ZzBFp67cgbwBLTkhIZkec","accessor":"395fmTSHsKNx1bRejTApgnZA","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.rG9ZzBFp67cgbwBLTkhIZkec
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"fcad69db-86f2-33a5-3750-3f0776b74ca5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
  - action: apply
    exit_status: 0
    planned: [vault_pki_secret_backend_role]
    changes: *id001
    calls:
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.6n35jL8sEGmFWWFDEHI2EEHD
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"c53cc772-53b6-eea5-b174-d19b7e38c819","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"32d122fa-597d-755c-887a-6f904d5b9b4b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"iYdtgnVw2b8auVtzKy877cN6","creation_time":1798690226,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:10:26.5956598Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"7db32ca3-4840-4047-c3f7-06c645aa42b6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.rVwkoj1FASozdiUU3lgjSnGI","accessor":"TCtECJbUzHlAfs6ywDmMQ463","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":"0","no_store":false,"not_before_duration":"60s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"0","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.rVwkoj1FASozdiUU3lgjSnGI
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"94321685-2b28-d599-fed2-9dfaeec620f9","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.rVwkoj1FASozdiUU3lgjSnGI
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"9db16a69-a189-97c6-0f62-8eeb88691de5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"fa06b9b2-040a-0bc9-84ff-9740f763b11d","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"iYdtgnVw2b8auVtzKy877cN6","creation_time":1798690226,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T04:10:26.5956598Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"022c1b90-24b0-975d-32df-29a5f5f80af3","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.j38txDXYZnOnJxHNXwi2PRSH","accessor":"aR5ZjrgL57c7aBYWH2mhgcpy","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.j38txDXYZnOnJxHNXwi2PRSH
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"41aa08a2-7006-6506-02ec-f51780892ae1","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature"],"locality":[],"max_ttl":0,"no_store":false,"not_after":"","not_before_duration":60,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":0,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
