data_source_schemas azuread_application:
  version: 0
  block:
    attributes:
      api:
        type:
        - list
        - - object
          - known_client_applications: [list, string]
            mapped_claims_enabled: bool
            oauth2_permission_scopes:
            - list
            - - object
              - {admin_consent_description: string, admin_consent_display_name: string, enabled: bool, id: string, type: string, user_consent_description: string, user_consent_display_name: string, value: string}
            requested_access_token_version: number
        computed: true
      app_role_ids:
        type: [map, string]
        computed: true
      app_roles:
        type:
        - list
        - - object
          - allowed_member_types: [list, string]
            display_name: string
            enabled: bool
            id: string
            value: string
        computed: true
      application_id: {type: string, optional: true, computed: true}
      device_only_auth_enabled: {type: bool, computed: true}
      disabled_by_microsoft: {type: string, computed: true}
      display_name: {type: string, optional: true, computed: true}
      fallback_public_client_enabled: {type: bool, computed: true}
      feature_tags:
        type:
        - list
        - - object
          - {custom_single_sign_on: bool, enterprise: bool, gallery: bool, hide: bool}
        computed: true
      group_membership_claims:
        type: [list, string]
        computed: true
      id: {type: string, optional: true, computed: true}
      identifier_uris:
        type: [list, string]
        computed: true
      logo_url: {type: string, computed: true}
      marketing_url: {type: string, computed: true}
      oauth2_permission_scope_ids:
        type: [map, string]
        computed: true
      oauth2_post_response_required: {type: bool, computed: true}
      object_id: {type: string, optional: true, computed: true}
      optional_claims:
        type:
        - list
        - - object
          - access_token:
            - list
            - - object
              - additional_properties: [list, string]
                essential: bool
                name: string
                source: string
            id_token:
            - list
            - - object
              - additional_properties: [list, string]
                essential: bool
                name: string
                source: string
            saml2_token:
            - list
            - - object
              - additional_properties: [list, string]
                essential: bool
                name: string
                source: string
        computed: true
      owners:
        type: [list, string]
        computed: true
      privacy_statement_url: {type: string, computed: true}
      public_client:
        type:
        - list
        - - object
          - redirect_uris: [list, string]
        computed: true
      publisher_domain: {type: string, computed: true}
      required_resource_access:
        type:
        - list
        - - object
          - resource_access:
            - list
            - - object
              - {id: string, type: string}
            resource_app_id: string
        computed: true
      sign_in_audience: {type: string, computed: true}
      single_page_application:
        type:
        - list
        - - object
          - redirect_uris: [list, string]
        computed: true
      support_url: {type: string, computed: true}
      tags:
        type: [set, string]
        computed: true
      terms_of_service_url: {type: string, computed: true}
      web:
        type:
        - list
        - - object
          - homepage_url: string
            implicit_grant:
            - list
            - - object
              - {access_token_issuance_enabled: bool, id_token_issuance_enabled: bool}
            logout_url: string
            redirect_uris: [list, string]
        computed: true
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
data_source_schemas azuread_group:
  version: 0
  block:
    attributes:
      assignable_to_role: {type: bool, computed: true}
      auto_subscribe_new_members: {type: bool, computed: true}
      behaviors:
        type: [list, string]
        computed: true
      description: {type: string, computed: true}
      display_name: {type: string, optional: true, computed: true}
      dynamic_membership:
        type:
        - list
        - - object
          - {enabled: bool, rule: string}
        computed: true
      external_senders_allowed: {type: bool, computed: true}
      hide_from_address_lists: {type: bool, computed: true}
      hide_from_outlook_clients: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      mail: {type: string, computed: true}
      mail_enabled: {type: bool, optional: true, computed: true}
      mail_nickname: {type: string, computed: true}
      members:
        type: [list, string]
        computed: true
      object_id: {type: string, optional: true, computed: true}
      onpremises_domain_name: {type: string, computed: true}
      onpremises_netbios_name: {type: string, computed: true}
      onpremises_sam_account_name: {type: string, computed: true}
      onpremises_security_identifier: {type: string, computed: true}
      onpremises_sync_enabled: {type: bool, computed: true}
      owners:
        type: [list, string]
        computed: true
      preferred_language: {type: string, computed: true}
      provisioning_options:
        type: [list, string]
        computed: true
      proxy_addresses:
        type: [list, string]
        computed: true
      security_enabled: {type: bool, optional: true, computed: true}
      theme: {type: string, computed: true}
      types:
        type: [list, string]
        computed: true
      visibility: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
data_source_schemas azuread_user:
  version: 0
  block:
    attributes:
      account_enabled: {type: bool, computed: true}
      age_group: {type: string, computed: true}
      business_phones:
        type: [list, string]
        computed: true
      city: {type: string, computed: true}
      company_name: {type: string, computed: true}
      consent_provided_for_minor: {type: string, computed: true}
      cost_center: {type: string, computed: true}
      country: {type: string, computed: true}
      creation_type: {type: string, computed: true}
      department: {type: string, computed: true}
      display_name: {type: string, computed: true}
      division: {type: string, computed: true}
      employee_id: {type: string, computed: true}
      employee_type: {type: string, computed: true}
      external_user_state: {type: string, computed: true}
      fax_number: {type: string, computed: true}
      given_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      im_addresses:
        type: [list, string]
        computed: true
      job_title: {type: string, computed: true}
      mail: {type: string, computed: true}
      mail_nickname: {type: string, optional: true, computed: true}
      manager_id: {type: string, computed: true}
      mobile_phone: {type: string, computed: true}
      object_id: {type: string, optional: true, computed: true}
      office_location: {type: string, computed: true}
      onpremises_distinguished_name: {type: string, computed: true}
      onpremises_domain_name: {type: string, computed: true}
      onpremises_immutable_id: {type: string, computed: true}
      onpremises_sam_account_name: {type: string, computed: true}
      onpremises_security_identifier: {type: string, computed: true}
      onpremises_sync_enabled: {type: bool, computed: true}
      onpremises_user_principal_name: {type: string, computed: true}
      other_mails:
        type: [list, string]
        computed: true
      postal_code: {type: string, computed: true}
      preferred_language: {type: string, computed: true}
      proxy_addresses:
        type: [list, string]
        computed: true
      show_in_address_list: {type: bool, computed: true}
      state: {type: string, computed: true}
      street_address: {type: string, computed: true}
      surname: {type: string, computed: true}
      usage_location: {type: string, computed: true}
      user_principal_name: {type: string, optional: true, computed: true}
      user_type: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
provider block:
  attributes:
    client_certificate: {type: string, optional: true}
    client_certificate_password: {type: string, optional: true}
    client_certificate_path: {type: string, optional: true}
    client_id: {type: string, optional: true}
    client_secret: {type: string, optional: true}
    disable_terraform_partner_id: {type: bool, optional: true}
    environment: {type: string, optional: true}
    msi_endpoint: {type: string, optional: true}
    oidc_request_token: {type: string, optional: true}
    oidc_request_url: {type: string, optional: true}
    oidc_token: {type: string, optional: true}
    oidc_token_file_path: {type: string, optional: true}
    partner_id: {type: string, optional: true}
    tenant_id: {type: string, optional: true}
    use_cli: {type: bool, optional: true}
    use_msi: {type: bool, optional: true}
    use_oidc: {type: bool, optional: true}
resource_schemas azuread_application:
  version: 1
  block:
    attributes:
      app_role_ids:
        type: [map, string]
        computed: true
      application_id: {type: string, computed: true}
      device_only_auth_enabled: {type: bool, optional: true}
      disabled_by_microsoft: {type: string, computed: true}
      display_name: {type: string, required: true}
      fallback_public_client_enabled: {type: bool, optional: true}
      group_membership_claims:
        type: [set, string]
        optional: true
      id: {type: string, optional: true, computed: true}
      identifier_uris:
        type: [set, string]
        optional: true
      logo_image: {type: string, optional: true}
      logo_url: {type: string, computed: true}
      marketing_url: {type: string, optional: true}
      oauth2_permission_scope_ids:
        type: [map, string]
        computed: true
      oauth2_post_response_required: {type: bool, optional: true}
      object_id: {type: string, computed: true}
      owners:
        type: [set, string]
        optional: true
      prevent_duplicate_names: {type: bool, optional: true}
      privacy_statement_url: {type: string, optional: true}
      publisher_domain: {type: string, computed: true}
      sign_in_audience: {type: string, optional: true}
      support_url: {type: string, optional: true}
      tags:
        type: [set, string]
        optional: true
        computed: true
      template_id: {type: string, optional: true, computed: true}
      terms_of_service_url: {type: string, optional: true}
    block_types:
      api:
        nesting_mode: list
        block:
          attributes:
            known_client_applications:
              type: [set, string]
              optional: true
            mapped_claims_enabled: {type: bool, optional: true}
            requested_access_token_version: {type: number, optional: true}
          block_types:
            oauth2_permission_scope:
              nesting_mode: set
              block:
                attributes:
                  admin_consent_description: {type: string, optional: true}
                  admin_consent_display_name: {type: string, optional: true}
                  enabled: {type: bool, optional: true}
                  id: {type: string, required: true}
                  type: {type: string, optional: true}
                  user_consent_description: {type: string, optional: true}
                  user_consent_display_name: {type: string, optional: true}
                  value: {type: string, optional: true}
        max_items: 1
      app_role:
        nesting_mode: set
        block:
          attributes:
            allowed_member_types:
              type: [set, string]
              required: true
            description: {type: string, required: true}
            display_name: {type: string, required: true}
            enabled: {type: bool, optional: true}
            id: {type: string, required: true}
            value: {type: string, optional: true}
      feature_tags:
        nesting_mode: list
        block:
          attributes:
            custom_single_sign_on: {type: bool, optional: true}
            enterprise: {type: bool, optional: true}
            gallery: {type: bool, optional: true}
            hide: {type: bool, optional: true}
      optional_claims:
        nesting_mode: list
        block:
          block_types:
            access_token:
              nesting_mode: list
              block:
                attributes:
                  additional_properties:
                    type: [list, string]
                    optional: true
                  essential: {type: bool, optional: true}
                  name: {type: string, required: true}
                  source: {type: string, optional: true}
            id_token:
              nesting_mode: list
              block:
                attributes:
                  additional_properties:
                    type: [list, string]
                    optional: true
                  essential: {type: bool, optional: true}
                  name: {type: string, required: true}
                  source: {type: string, optional: true}
            saml2_token:
              nesting_mode: list
              block:
                attributes:
                  additional_properties:
                    type: [list, string]
                    optional: true
                  essential: {type: bool, optional: true}
                  name: {type: string, required: true}
                  source: {type: string, optional: true}
        max_items: 1
      public_client:
        nesting_mode: list
        block:
          attributes:
            redirect_uris:
              type: [set, string]
              optional: true
        max_items: 1
      required_resource_access:
        nesting_mode: set
        block:
          attributes:
            resource_app_id: {type: string, required: true}
          block_types:
            resource_access:
              nesting_mode: list
              block:
                attributes:
                  id: {type: string, required: true}
                  type: {type: string, required: true}
              min_items: 1
      single_page_application:
        nesting_mode: list
        block:
          attributes:
            redirect_uris:
              type: [set, string]
              optional: true
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
      web:
        nesting_mode: list
        block:
          attributes:
            homepage_url: {type: string, optional: true}
            logout_url: {type: string, optional: true}
            redirect_uris:
              type: [set, string]
              optional: true
          block_types:
            implicit_grant:
              nesting_mode: list
              block:
                attributes:
                  access_token_issuance_enabled: {type: bool, optional: true}
                  id_token_issuance_enabled: {type: bool, optional: true}
              max_items: 1
        max_items: 1
resource_schemas azuread_group:
  version: 0
  block:
    attributes:
      assignable_to_role: {type: bool, optional: true}
      auto_subscribe_new_members: {type: bool, optional: true, computed: true}
      behaviors:
        type: [set, string]
        optional: true
      description: {type: string, optional: true}
      display_name: {type: string, required: true}
      external_senders_allowed: {type: bool, optional: true, computed: true}
      hide_from_address_lists: {type: bool, optional: true, computed: true}
      hide_from_outlook_clients: {type: bool, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      mail: {type: string, computed: true}
      mail_enabled: {type: bool, optional: true}
      mail_nickname: {type: string, optional: true, computed: true}
      members:
        type: [set, string]
        optional: true
        computed: true
      object_id: {type: string, computed: true}
      onpremises_domain_name: {type: string, computed: true}
      onpremises_netbios_name: {type: string, computed: true}
      onpremises_sam_account_name: {type: string, computed: true}
      onpremises_security_identifier: {type: string, computed: true}
      onpremises_sync_enabled: {type: bool, computed: true}
      owners:
        type: [set, string]
        optional: true
        computed: true
      preferred_language: {type: string, computed: true}
      prevent_duplicate_names: {type: bool, optional: true}
      provisioning_options:
        type: [set, string]
        optional: true
      proxy_addresses:
        type: [list, string]
        computed: true
      security_enabled: {type: bool, optional: true}
      theme: {type: string, optional: true}
      types:
        type: [set, string]
        optional: true
      visibility: {type: string, optional: true, computed: true}
    block_types:
      dynamic_membership:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
            rule: {type: string, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
