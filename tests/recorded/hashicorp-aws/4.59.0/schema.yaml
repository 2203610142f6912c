resource_schemas aws_cognito_user_pool_client:
  version: 0
  block:
    attributes:
      access_token_validity: {type: number, optional: true}
      allowed_oauth_flows:
        type: [set, string]
        optional: true
      allowed_oauth_flows_user_pool_client: {type: bool, optional: true}
      allowed_oauth_scopes:
        type: [set, string]
        optional: true
      auth_session_validity: {type: number, optional: true}
      callback_urls:
        type: [set, string]
        optional: true
        computed: true
      client_secret: {type: string, computed: true, sensitive: true}
      default_redirect_uri: {type: string, optional: true}
      enable_propagate_additional_user_context_data: {type: bool, optional: true}
      enable_token_revocation: {type: bool, optional: true, computed: true}
      explicit_auth_flows:
        type: [set, string]
        optional: true
      generate_secret: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      id_token_validity: {type: number, optional: true}
      logout_urls:
        type: [set, string]
        optional: true
        computed: true
      name: {type: string, required: true}
      prevent_user_existence_errors: {type: string, optional: true, computed: true}
      read_attributes:
        type: [set, string]
        optional: true
      refresh_token_validity: {type: number, optional: true}
      supported_identity_providers:
        type: [set, string]
        optional: true
      user_pool_id: {type: string, required: true}
      write_attributes:
        type: [set, string]
        optional: true
    block_types:
      analytics_configuration:
        nesting_mode: list
        block:
          attributes:
            application_arn: {type: string, optional: true}
            application_id: {type: string, optional: true}
            external_id: {type: string, optional: true}
            role_arn: {type: string, optional: true, computed: true}
            user_data_shared: {type: bool, optional: true}
        max_items: 1
      token_validity_units:
        nesting_mode: list
        block:
          attributes:
            access_token: {type: string, optional: true}
            id_token: {type: string, optional: true}
            refresh_token: {type: string, optional: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
