data_source_schemas vault_auth_backend:
  version: 0
  block:
    attributes:
      accessor: {type: string, computed: true}
      default_lease_ttl_seconds: {type: number, computed: true}
      description: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      listing_visibility: {type: string, computed: true}
      local: {type: bool, computed: true}
      max_lease_ttl_seconds: {type: number, computed: true}
      path: {type: string, required: true}
      type: {type: string, computed: true}
data_source_schemas vault_pki_secret_backend_role: null
provider block:
  attributes:
    add_address_to_env: {type: string, optional: true}
    address: {type: string, required: true}
    ca_cert_dir: {type: string, optional: true}
    ca_cert_file: {type: string, optional: true}
    max_lease_ttl_seconds: {type: number, optional: true}
    max_retries: {type: number, optional: true}
    namespace: {type: string, optional: true}
    skip_tls_verify: {type: bool, optional: true}
    token: {type: string, optional: true}
    token_name: {type: string, optional: true}
  block_types:
    auth_login:
      nesting_mode: list
      block:
        attributes:
          method: {type: string, optional: true}
          namespace: {type: string, optional: true}
          parameters:
            type: [map, string]
            optional: true
          path: {type: string, required: true}
    client_auth:
      nesting_mode: list
      block:
        attributes:
          cert_file: {type: string, optional: true}
          key_file: {type: string, optional: true}
    headers:
      nesting_mode: list
      block:
        attributes:
          name: {type: string, required: true}
          value: {type: string, required: true}
resource_schemas vault_auth_backend:
  version: 1
  block:
    attributes:
      accessor: {type: string, computed: true}
      description: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      local: {type: bool, optional: true}
      path: {type: string, optional: true, computed: true}
      tune:
        type:
        - set
        - - object
          - allowed_response_headers: [list, string]
            audit_non_hmac_request_keys: [list, string]
            audit_non_hmac_response_keys: [list, string]
            default_lease_ttl: string
            listing_visibility: string
            max_lease_ttl: string
            passthrough_request_headers: [list, string]
            token_type: string
        optional: true
        computed: true
      type: {type: string, required: true}
resource_schemas vault_kv_secret_v2: null
resource_schemas vault_pki_secret_backend_role:
  version: 0
  block:
    attributes:
      allow_any_name: {type: bool, optional: true}
      allow_bare_domains: {type: bool, optional: true}
      allow_glob_domains: {type: bool, optional: true}
      allow_ip_sans: {type: bool, optional: true}
      allow_localhost: {type: bool, optional: true}
      allow_subdomains: {type: bool, optional: true}
      allowed_domains:
        type: [list, string]
        optional: true
      allowed_domains_template: {type: bool, optional: true}
      allowed_other_sans:
        type: [list, string]
        optional: true
      allowed_uri_sans:
        type: [list, string]
        optional: true
      backend: {type: string, required: true}
      basic_constraints_valid_for_non_ca: {type: bool, optional: true}
      client_flag: {type: bool, optional: true}
      code_signing_flag: {type: bool, optional: true}
      country:
        type: [list, string]
        optional: true
      email_protection_flag: {type: bool, optional: true}
      enforce_hostnames: {type: bool, optional: true}
      ext_key_usage:
        type: [list, string]
        optional: true
      generate_lease: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      key_bits: {type: number, optional: true}
      key_type: {type: string, optional: true}
      key_usage:
        type: [list, string]
        optional: true
      locality:
        type: [list, string]
        optional: true
      max_ttl: {type: string, optional: true}
      name: {type: string, required: true}
      no_store: {type: bool, optional: true}
      not_before_duration: {type: string, optional: true, computed: true}
      organization:
        type: [list, string]
        optional: true
      ou:
        type: [list, string]
        optional: true
      policy_identifiers:
        type: [list, string]
        optional: true
      postal_code:
        type: [list, string]
        optional: true
      province:
        type: [list, string]
        optional: true
      require_cn: {type: bool, optional: true}
      server_flag: {type: bool, optional: true}
      street_address:
        type: [list, string]
        optional: true
      ttl: {type: string, optional: true}
      use_csr_common_name: {type: bool, optional: true}
      use_csr_sans: {type: bool, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
