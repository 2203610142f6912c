data_source_schemas vault_kv_secret_v2:
  version: 0
  block:
    attributes:
      created_time: {type: string, computed: true}
      custom_metadata:
        type: [map, string]
        computed: true
      data:
        type: [map, string]
        computed: true
        sensitive: true
      data_json: {type: string, computed: true, sensitive: true}
      deletion_time: {type: string, computed: true}
      destroyed: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      mount: {type: string, required: true}
      name: {type: string, required: true}
      namespace: {type: string, optional: true}
      path: {type: string, computed: true}
      version: {type: number, optional: true}
    deprecated: true
    deprecation_message: Deprecated. Please use new Ephemeral KVV2 Secret resource `vault_kv_secret_v2` instead
provider block:
  attributes:
    add_address_to_env: {type: string, optional: true}
    address: {type: string, optional: true}
    ca_cert_dir: {type: string, optional: true}
    ca_cert_file: {type: string, optional: true}
    max_lease_ttl_seconds: {type: number, optional: true}
    max_retries: {type: number, optional: true}
    max_retries_ccc: {type: number, optional: true}
    namespace: {type: string, optional: true}
    set_namespace_from_token: {type: bool, optional: true}
    skip_child_token: {type: bool, optional: true}
    skip_get_vault_version: {type: bool, optional: true}
    skip_tls_verify: {type: bool, optional: true}
    tls_server_name: {type: string, optional: true}
    token: {type: string, optional: true}
    token_name: {type: string, optional: true}
    vault_version_override: {type: string, optional: true}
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
            sensitive: true
          path: {type: string, required: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_aws:
      nesting_mode: list
      block:
        attributes:
          aws_access_key_id: {type: string, optional: true}
          aws_iam_endpoint: {type: string, optional: true}
          aws_profile: {type: string, optional: true}
          aws_region: {type: string, optional: true}
          aws_role_arn: {type: string, optional: true}
          aws_role_session_name: {type: string, optional: true}
          aws_secret_access_key: {type: string, optional: true}
          aws_session_token: {type: string, optional: true}
          aws_shared_credentials_file: {type: string, optional: true}
          aws_sts_endpoint: {type: string, optional: true}
          aws_web_identity_token_file: {type: string, optional: true}
          header_value: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          role: {type: string, required: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_azure:
      nesting_mode: list
      block:
        attributes:
          client_id: {type: string, optional: true}
          jwt: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          resource_group_name: {type: string, required: true}
          role: {type: string, required: true}
          scope: {type: string, optional: true}
          subscription_id: {type: string, required: true}
          tenant_id: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
          vm_name: {type: string, optional: true}
          vmss_name: {type: string, optional: true}
    auth_login_cert:
      nesting_mode: list
      block:
        attributes:
          cert_file: {type: string, required: true}
          key_file: {type: string, required: true}
          mount: {type: string, optional: true}
          name: {type: string, optional: true}
          namespace: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_gcp:
      nesting_mode: list
      block:
        attributes:
          credentials: {type: string, optional: true}
          jwt: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          role: {type: string, required: true}
          service_account: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_jwt:
      nesting_mode: list
      block:
        attributes:
          distributed_claim_access_token: {type: string, optional: true}
          jwt: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          role: {type: string, required: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_kerberos:
      nesting_mode: list
      block:
        attributes:
          disable_fast_negotiation: {type: bool, optional: true}
          keytab_path: {type: string, optional: true}
          krb5conf_path: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          realm: {type: string, optional: true}
          remove_instance_name: {type: bool, optional: true}
          service: {type: string, optional: true}
          token: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
          username: {type: string, optional: true}
    auth_login_oci:
      nesting_mode: list
      block:
        attributes:
          auth_type: {type: string, required: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          role: {type: string, required: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_oidc:
      nesting_mode: list
      block:
        attributes:
          callback_address: {type: string, optional: true}
          callback_listener_address: {type: string, optional: true}
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          role: {type: string, required: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_radius:
      nesting_mode: list
      block:
        attributes:
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          password: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
          username: {type: string, optional: true}
    auth_login_token_file:
      nesting_mode: list
      block:
        attributes:
          filename: {type: string, optional: true}
          namespace: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
    auth_login_userpass:
      nesting_mode: list
      block:
        attributes:
          mount: {type: string, optional: true}
          namespace: {type: string, optional: true}
          password: {type: string, optional: true}
          password_file: {type: string, optional: true}
          use_root_namespace: {type: bool, optional: true}
          username: {type: string, optional: true}
    client_auth:
      nesting_mode: list
      block:
        attributes:
          cert_file: {type: string, required: true}
          key_file: {type: string, required: true}
    headers:
      nesting_mode: list
      block:
        attributes:
          name: {type: string, required: true, sensitive: true}
          value: {type: string, required: true, sensitive: true}
resource_schemas vault_kv_secret_v2:
  version: 0
  block:
    attributes:
      cas: {type: number, optional: true}
      data:
        type: [map, string]
        deprecated: true
        deprecation_message: Deprecated. Will no longer be set on a read.
        computed: true
        sensitive: true
      data_json: {type: string, optional: true, sensitive: true}
      data_json_wo: {type: string, optional: true, write_only: true}
      data_json_wo_version: {type: number, optional: true}
      delete_all_versions: {type: bool, optional: true}
      disable_read: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      metadata:
        type: [map, string]
        computed: true
      mount: {type: string, required: true}
      name: {type: string, required: true}
      namespace: {type: string, optional: true}
      options:
        type: [map, string]
        optional: true
      path: {type: string, computed: true}
    block_types:
      custom_metadata:
        nesting_mode: list
        block:
          attributes:
            cas_required: {type: bool, optional: true}
            data:
              type: [map, string]
              optional: true
            delete_version_after: {type: number, optional: true}
            max_versions: {type: number, optional: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas]
