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
sections: [provider, resource_schemas, data_source_schemas]
