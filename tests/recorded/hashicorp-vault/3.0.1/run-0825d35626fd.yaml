asked:
  terraform: 1.5.7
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
        {"request_id":"25ba5832-7ad3-3203-9c64-7d3377726e57","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"2FkDv4oThAJoG01LinM7CYZD","creation_time":1798689362,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:02.368472068Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"791a0862-5f41-7b28-fd72-9e054b0b4d73","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.62LMU5Qd37YUDYYTFCZbZxX4","accessor":"05r2AI3UIoCsJyp2xmjmzXPy","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"9000","no_store":false,"not_before_duration":"","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.62LMU5Qd37YUDYYTFCZbZxX4
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"c6f6a1aa-dea2-27dd-e1c9-f20b9dc2cfda","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.62LMU5Qd37YUDYYTFCZbZxX4
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"b576a7d0-0452-3604-aadc-1eb9da769d6b","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"e9d41a60-ea99-120b-d8e3-8efb417b012a","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"2FkDv4oThAJoG01LinM7CYZD","creation_time":1798689362,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:02.368472068Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"8a0ab992-1ad2-b011-6637-a55aec5570a6","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.5Mn9HrkCg0gQqso54tvKagxp","accessor":"HqTRiKN0u0ZrZU9Oz8Tu921r","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.5Mn9HrkCg0gQqso54tvKagxp
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"832b8c8c-0ef9-a982-c579-f0cd87a8c0c4","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        X-Vault-Token: hvs.JtUTPgD0JYupk85J0sGuLHTE
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"44c1a608-a9a4-d8a1-82fd-80556cbc86ba","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"14045fe3-bf14-6132-eeb6-ec67c2f5155b","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"2FkDv4oThAJoG01LinM7CYZD","creation_time":1798689362,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:02.368472068Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"b3efea84-be77-e223-387d-c0c232bd5710","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.Uc4rpm5k4IBmEKdBADYPsBMS","accessor":"LW5rMpfnfM5XukT4iaB9d2cJ","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: PUT /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?
        {"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allowed_domains_template":false,"allowed_other_sans":[],"allowed_uri_sans":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"generate_lease":false,"key_bits":2048,"key_type":"rsa","locality":[],"max_ttl":"9000","no_store":false,"not_before_duration":"0s","organization":[],"ou":[],"postal_code":[],"province":[],"require_cn":true,"server_flag":true,"street_address":[],"ttl":"7200","use_csr_common_name":true,"use_csr_sans":true}
        X-Vault-Request: true
        X-Vault-Token: hvs.Uc4rpm5k4IBmEKdBADYPsBMS
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"c7f0c707-27a9-3b93-841c-81e97869a8c5","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":["Issuing Certificate was set to default, but no default issuing certificate (configurable at /config/issuers) is currently set"],"auth":null,"mount_type":"pki"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.Uc4rpm5k4IBmEKdBADYPsBMS
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"17ebcd17-d3eb-6207-8bbd-7a4961732f7f","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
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
        {"request_id":"2f42f2a6-b06e-e633-ff7f-fdd81cf18c57","lease_id":"","renewable":false,"lease_duration":0,"data":{"accessor":"2FkDv4oThAJoG01LinM7CYZD","creation_time":1798689362,"creation_ttl":0,"display_name":"token","entity_id":"","expire_time":null,"explicit_max_ttl":0,"id":"offline","issue_time":"2026-12-31T03:56:02.368472068Z","meta":null,"num_uses":0,"orphan":true,"path":"auth/token/create","policies":["root"],"renewable":false,"ttl":0,"type":"service"},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"token"}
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
        {"request_id":"d64b5055-7dba-6166-ffa0-1a282bd238bd","lease_id":"","renewable":false,"lease_duration":0,"data":null,"wrap_info":null,"warnings":null,"auth":{"client_token":"hvs.pWbG6G2joHfe4TPdcz4o7qed","accessor":"3VqsbqmGoYzfdq9xh0v8TK1c","policies":["root"],"token_policies":["root"],"metadata":null,"lease_duration":1200,"renewable":false,"entity_id":"","token_type":"service","orphan":false,"mfa_requirement":null,"num_uses":0},"mount_type":"token"}
    - name: GET /v1/pki/roles/web
      status: 200
      request: |
        /v1/pki/roles/web?

        X-Vault-Request: true
        X-Vault-Token: hvs.pWbG6G2joHfe4TPdcz4o7qed
      answer: |2

        Cache-Control: no-store
        Content-Type: application/json
        Strict-Transport-Security: max-age=31536000; includeSubDomains
        {"request_id":"d65fe8ca-ad74-98ef-0654-53727d37e71e","lease_id":"","renewable":false,"lease_duration":0,"data":{"allow_any_name":false,"allow_bare_domains":false,"allow_glob_domains":false,"allow_ip_sans":true,"allow_localhost":true,"allow_subdomains":false,"allow_token_displayname":false,"allow_wildcard_certificates":true,"allowed_domains":[],"allowed_domains_template":false,"allowed_other_sans":[],"allowed_serial_numbers":[],"allowed_uri_sans":[],"allowed_uri_sans_template":false,"allowed_user_ids":[],"basic_constraints_valid_for_non_ca":false,"client_flag":true,"cn_validations":["email","hostname"],"code_signing_flag":false,"country":[],"email_protection_flag":false,"enforce_hostnames":true,"ext_key_usage":[],"ext_key_usage_oids":[],"generate_lease":false,"issuer_ref":"default","key_bits":2048,"key_type":"rsa","key_usage":["DigitalSignature","KeyAgreement","KeyEncipherment"],"locality":[],"max_ttl":9000,"no_store":false,"not_after":"","not_before_duration":0,"organization":[],"ou":[],"policy_identifiers":[],"postal_code":[],"province":[],"require_cn":true,"serial_number_source":"json-csr","server_flag":true,"signature_bits":256,"street_address":[],"ttl":7200,"use_csr_common_name":true,"use_csr_sans":true,"use_pss":false},"wrap_info":null,"warnings":null,"auth":null,"mount_type":"pki"}
