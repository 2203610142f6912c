data_source_schemas azurerm_linux_web_app:
  version: 0
  block:
    attributes:
      app_metadata:
        type: [map, string]
        computed: true
      app_settings:
        type: [map, string]
        computed: true
      auth_settings:
        type:
        - list
        - - object
          - active_directory:
            - list
            - - object
              - allowed_audiences: [list, string]
                client_id: string
                client_secret: string
                client_secret_setting_name: string
            additional_login_parameters: [map, string]
            allowed_external_redirect_urls: [list, string]
            default_provider: string
            enabled: bool
            facebook:
            - list
            - - object
              - app_id: string
                app_secret: string
                app_secret_setting_name: string
                oauth_scopes: [list, string]
            github:
            - list
            - - object
              - client_id: string
                client_secret: string
                client_secret_setting_name: string
                oauth_scopes: [list, string]
            google:
            - list
            - - object
              - client_id: string
                client_secret: string
                client_secret_setting_name: string
                oauth_scopes: [list, string]
            issuer: string
            microsoft:
            - list
            - - object
              - client_id: string
                client_secret: string
                client_secret_setting_name: string
                oauth_scopes: [list, string]
            runtime_version: string
            token_refresh_extension_hours: number
            token_store_enabled: bool
            twitter:
            - list
            - - object
              - {consumer_key: string, consumer_secret: string, consumer_secret_setting_name: string}
            unauthenticated_client_action: string
        computed: true
      auth_settings_v2:
        type:
        - list
        - - object
          - active_directory_v2:
            - list
            - - object
              - allowed_applications: [list, string]
                allowed_audiences: [list, string]
                allowed_groups: [list, string]
                allowed_identities: [list, string]
                client_id: string
                client_secret_certificate_thumbprint: string
                client_secret_setting_name: string
                jwt_allowed_client_applications: [list, string]
                jwt_allowed_groups: [list, string]
                login_parameters: [map, string]
                tenant_auth_endpoint: string
                www_authentication_disabled: bool
            apple_v2:
            - list
            - - object
              - client_id: string
                client_secret_setting_name: string
                login_scopes: [list, string]
            auth_enabled: bool
            azure_static_web_app_v2:
            - list
            - - object
              - {client_id: string}
            config_file_path: string
            custom_oidc_v2:
            - list
            - - object
              - authorisation_endpoint: string
                certification_uri: string
                client_credential_method: string
                client_id: string
                client_secret_setting_name: string
                issuer_endpoint: string
                name: string
                name_claim_type: string
                openid_configuration_endpoint: string
                scopes: [list, string]
                token_endpoint: string
            default_provider: string
            excluded_paths: [list, string]
            facebook_v2:
            - list
            - - object
              - app_id: string
                app_secret_setting_name: string
                graph_api_version: string
                login_scopes: [list, string]
            forward_proxy_convention: string
            forward_proxy_custom_host_header_name: string
            forward_proxy_custom_scheme_header_name: string
            github_v2:
            - list
            - - object
              - client_id: string
                client_secret_setting_name: string
                login_scopes: [list, string]
            google_v2:
            - list
            - - object
              - allowed_audiences: [list, string]
                client_id: string
                client_secret_setting_name: string
                login_scopes: [list, string]
            http_route_api_prefix: string
            login:
            - list
            - - object
              - allowed_external_redirect_urls: [list, string]
                cookie_expiration_convention: string
                cookie_expiration_time: string
                logout_endpoint: string
                nonce_expiration_time: string
                preserve_url_fragments_for_logins: bool
                token_refresh_extension_time: number
                token_store_enabled: bool
                token_store_path: string
                token_store_sas_setting_name: string
                validate_nonce: bool
            microsoft_v2:
            - list
            - - object
              - allowed_audiences: [list, string]
                client_id: string
                client_secret_setting_name: string
                login_scopes: [list, string]
            require_authentication: bool
            require_https: bool
            runtime_version: string
            twitter_v2:
            - list
            - - object
              - {consumer_key: string, consumer_secret_setting_name: string}
            unauthenticated_action: string
        computed: true
      backup:
        type:
        - list
        - - object
          - enabled: bool
            name: string
            schedule:
            - list
            - - object
              - {frequency_interval: number, frequency_unit: string, keep_at_least_one_backup: bool, last_execution_time: string, retention_period_days: number, start_time: string}
            storage_account_url: string
        computed: true
      client_affinity_enabled: {type: bool, computed: true}
      client_certificate_enabled: {type: bool, computed: true}
      client_certificate_exclusion_paths: {type: string, computed: true}
      client_certificate_mode: {type: string, computed: true}
      connection_string:
        type:
        - set
        - - object
          - {name: string, type: string, value: string}
        computed: true
      custom_domain_verification_id: {type: string, computed: true, sensitive: true}
      default_hostname: {type: string, computed: true}
      enabled: {type: bool, computed: true}
      https_only: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      identity:
        type:
        - list
        - - object
          - identity_ids: [list, string]
            principal_id: string
            tenant_id: string
            type: string
        computed: true
      key_vault_reference_identity_id: {type: string, computed: true}
      kind: {type: string, computed: true}
      location: {type: string, computed: true}
      logs:
        type:
        - list
        - - object
          - application_logs:
            - list
            - - object
              - azure_blob_storage:
                - list
                - - object
                  - {level: string, retention_in_days: number, sas_url: string}
                file_system_level: string
            detailed_error_messages: bool
            failed_request_tracing: bool
            http_logs:
            - list
            - - object
              - azure_blob_storage:
                - list
                - - object
                  - {retention_in_days: number, sas_url: string}
                file_system:
                - list
                - - object
                  - {retention_in_days: number, retention_in_mb: number}
        computed: true
      name: {type: string, required: true}
      outbound_ip_address_list:
        type: [list, string]
        computed: true
      outbound_ip_addresses: {type: string, computed: true}
      possible_outbound_ip_address_list:
        type: [list, string]
        computed: true
      possible_outbound_ip_addresses: {type: string, computed: true}
      resource_group_name: {type: string, required: true}
      service_plan_id: {type: string, computed: true}
      site_config:
        type:
        - list
        - - object
          - always_on: bool
            api_definition_url: string
            api_management_api_id: string
            app_command_line: string
            application_stack:
            - list
            - - object
              - {docker_image: string, docker_image_tag: string, dotnet_version: string, go_version: string, java_server: string, java_server_version: string, java_version: string, node_version: string, php_version: string, python_version: string, ruby_version: string}
            auto_heal_enabled: bool
            auto_heal_setting:
            - list
            - - object
              - action:
                - list
                - - object
                  - {action_type: string, minimum_process_execution_time: string}
                trigger:
                - list
                - - object
                  - requests:
                    - list
                    - - object
                      - {count: number, interval: string}
                    slow_request:
                    - list
                    - - object
                      - {count: number, interval: string, path: string, time_taken: string}
                    status_code:
                    - list
                    - - object
                      - {count: number, interval: string, path: string, status_code_range: string, sub_status: number, win32_status: string}
            container_registry_managed_identity_client_id: string
            container_registry_use_managed_identity: bool
            cors:
            - list
            - - object
              - allowed_origins: [list, string]
                support_credentials: bool
            default_documents: [list, string]
            detailed_error_logging_enabled: bool
            ftps_state: string
            health_check_eviction_time_in_min: number
            health_check_path: string
            http2_enabled: bool
            ip_restriction: &id001
            - list
            - - object
              - action: string
                headers:
                - list
                - - object
                  - x_azure_fdid: [list, string]
                    x_fd_health_probe: [list, string]
                    x_forwarded_for: [list, string]
                    x_forwarded_host: [list, string]
                ip_address: string
                name: string
                priority: number
                service_tag: string
                virtual_network_subnet_id: string
            linux_fx_version: string
            load_balancing_mode: string
            local_mysql_enabled: bool
            managed_pipeline_mode: string
            minimum_tls_version: string
            remote_debugging_enabled: bool
            remote_debugging_version: string
            scm_ip_restriction: *id001
            scm_minimum_tls_version: string
            scm_type: string
            scm_use_main_ip_restriction: bool
            use_32_bit_worker: bool
            vnet_route_all_enabled: bool
            websockets_enabled: bool
            worker_count: number
        computed: true
      site_credential:
        type:
        - list
        - - object
          - {name: string, password: string}
        computed: true
      sticky_settings:
        type:
        - list
        - - object
          - app_setting_names: [list, string]
            connection_string_names: [list, string]
        computed: true
      storage_account:
        type:
        - list
        - - object
          - {access_key: string, account_name: string, mount_path: string, name: string, share_name: string, type: string}
        computed: true
      tags:
        type: [map, string]
        computed: true
      virtual_network_subnet_id: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
provider block:
  attributes:
    auxiliary_tenant_ids:
      type: [list, string]
      optional: true
    client_certificate: {type: string, optional: true}
    client_certificate_password: {type: string, optional: true}
    client_certificate_path: {type: string, optional: true}
    client_id: {type: string, optional: true}
    client_secret: {type: string, optional: true}
    disable_correlation_request_id: {type: bool, optional: true}
    disable_terraform_partner_id: {type: bool, optional: true}
    environment: {type: string, optional: true}
    metadata_host: {type: string, optional: true}
    msi_endpoint: {type: string, optional: true}
    oidc_request_token: {type: string, optional: true}
    oidc_request_url: {type: string, optional: true}
    oidc_token: {type: string, optional: true}
    oidc_token_file_path: {type: string, optional: true}
    partner_id: {type: string, optional: true}
    skip_provider_registration: {type: bool, optional: true}
    storage_use_azuread: {type: bool, optional: true}
    subscription_id: {type: string, optional: true}
    tenant_id: {type: string, optional: true}
    use_cli: {type: bool, optional: true}
    use_msi: {type: bool, optional: true}
    use_oidc: {type: bool, optional: true}
  block_types:
    features:
      nesting_mode: list
      block:
        block_types:
          api_management:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                recover_soft_deleted: {type: bool, optional: true}
            max_items: 1
          app_configuration:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                recover_soft_deleted: {type: bool, optional: true}
            max_items: 1
          application_insights:
            nesting_mode: list
            block:
              attributes:
                disable_generated_rule: {type: bool, optional: true}
            max_items: 1
          cognitive_account:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
            max_items: 1
          key_vault:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_certificates_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_hardware_security_modules_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_keys_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_secrets_on_destroy: {type: bool, optional: true}
                recover_soft_deleted_certificates: {type: bool, optional: true}
                recover_soft_deleted_key_vaults: {type: bool, optional: true}
                recover_soft_deleted_keys: {type: bool, optional: true}
                recover_soft_deleted_secrets: {type: bool, optional: true}
            max_items: 1
          log_analytics_workspace:
            nesting_mode: list
            block:
              attributes:
                permanently_delete_on_destroy: {type: bool, optional: true}
            max_items: 1
          managed_disk:
            nesting_mode: list
            block:
              attributes:
                expand_without_downtime: {type: bool, optional: true}
            max_items: 1
          network:
            nesting_mode: list
            block:
              attributes:
                relaxed_locking: {type: bool, required: true}
            max_items: 1
          resource_group:
            nesting_mode: list
            block:
              attributes:
                prevent_deletion_if_contains_resources: {type: bool, optional: true}
            max_items: 1
          template_deployment:
            nesting_mode: list
            block:
              attributes:
                delete_nested_items_during_deletion: {type: bool, required: true}
            max_items: 1
          virtual_machine:
            nesting_mode: list
            block:
              attributes:
                delete_os_disk_on_deletion: {type: bool, optional: true}
                graceful_shutdown: {type: bool, optional: true}
                skip_shutdown_and_force_delete: {type: bool, optional: true}
            max_items: 1
          virtual_machine_scale_set:
            nesting_mode: list
            block:
              attributes:
                force_delete: {type: bool, optional: true}
                roll_instances_when_required: {type: bool, required: true}
                scale_to_zero_before_deletion: {type: bool, optional: true}
            max_items: 1
      min_items: 1
      max_items: 1
resource_schemas azurerm_linux_web_app:
  version: 0
  block:
    attributes:
      app_settings:
        type: [map, string]
        optional: true
      client_affinity_enabled: {type: bool, optional: true}
      client_certificate_enabled: {type: bool, optional: true}
      client_certificate_exclusion_paths: {type: string, optional: true}
      client_certificate_mode: {type: string, optional: true}
      custom_domain_verification_id: {type: string, computed: true, sensitive: true}
      default_hostname: {type: string, computed: true}
      enabled: {type: bool, optional: true}
      https_only: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      key_vault_reference_identity_id: {type: string, optional: true, computed: true}
      kind: {type: string, computed: true}
      location: {type: string, required: true}
      name: {type: string, required: true}
      outbound_ip_address_list:
        type: [list, string]
        computed: true
      outbound_ip_addresses: {type: string, computed: true}
      possible_outbound_ip_address_list:
        type: [list, string]
        computed: true
      possible_outbound_ip_addresses: {type: string, computed: true}
      resource_group_name: {type: string, required: true}
      service_plan_id: {type: string, required: true}
      site_credential:
        type:
        - list
        - - object
          - {name: string, password: string}
        computed: true
      tags:
        type: [map, string]
        optional: true
      virtual_network_subnet_id: {type: string, optional: true}
      zip_deploy_file: {type: string, optional: true, computed: true}
    block_types:
      auth_settings:
        nesting_mode: list
        block:
          attributes:
            additional_login_parameters:
              type: [map, string]
              optional: true
            allowed_external_redirect_urls:
              type: [list, string]
              optional: true
              computed: true
            default_provider: {type: string, optional: true, computed: true}
            enabled: {type: bool, required: true}
            issuer: {type: string, optional: true}
            runtime_version: {type: string, optional: true, computed: true}
            token_refresh_extension_hours: {type: number, optional: true}
            token_store_enabled: {type: bool, optional: true}
            unauthenticated_client_action: {type: string, optional: true, computed: true}
          block_types:
            active_directory:
              nesting_mode: list
              block:
                attributes:
                  allowed_audiences:
                    type: [list, string]
                    optional: true
                  client_id: {type: string, required: true}
                  client_secret: {type: string, optional: true, sensitive: true}
                  client_secret_setting_name: {type: string, optional: true}
              max_items: 1
            facebook:
              nesting_mode: list
              block:
                attributes:
                  app_id: {type: string, required: true}
                  app_secret: {type: string, optional: true, sensitive: true}
                  app_secret_setting_name: {type: string, optional: true}
                  oauth_scopes:
                    type: [list, string]
                    optional: true
              max_items: 1
            github: &id002
              nesting_mode: list
              block:
                attributes:
                  client_id: {type: string, required: true}
                  client_secret: {type: string, optional: true, sensitive: true}
                  client_secret_setting_name: {type: string, optional: true}
                  oauth_scopes:
                    type: [list, string]
                    optional: true
              max_items: 1
            google: *id002
            microsoft: *id002
            twitter:
              nesting_mode: list
              block:
                attributes:
                  consumer_key: {type: string, required: true}
                  consumer_secret: {type: string, optional: true, sensitive: true}
                  consumer_secret_setting_name: {type: string, optional: true}
              max_items: 1
        max_items: 1
      auth_settings_v2:
        nesting_mode: list
        block:
          attributes:
            auth_enabled: {type: bool, optional: true}
            config_file_path: {type: string, optional: true}
            default_provider: {type: string, optional: true}
            excluded_paths:
              type: [list, string]
              optional: true
            forward_proxy_convention: {type: string, optional: true}
            forward_proxy_custom_host_header_name: {type: string, optional: true}
            forward_proxy_custom_scheme_header_name: {type: string, optional: true}
            http_route_api_prefix: {type: string, optional: true}
            require_authentication: {type: bool, optional: true}
            require_https: {type: bool, optional: true}
            runtime_version: {type: string, optional: true}
            unauthenticated_action: {type: string, optional: true}
          block_types:
            active_directory_v2:
              nesting_mode: list
              block:
                attributes:
                  allowed_applications:
                    type: [list, string]
                    optional: true
                  allowed_audiences:
                    type: [list, string]
                    optional: true
                  allowed_groups:
                    type: [list, string]
                    optional: true
                  allowed_identities:
                    type: [list, string]
                    optional: true
                  client_id: {type: string, required: true}
                  client_secret_certificate_thumbprint: {type: string, optional: true}
                  client_secret_setting_name: {type: string, optional: true}
                  jwt_allowed_client_applications:
                    type: [list, string]
                    optional: true
                  jwt_allowed_groups:
                    type: [list, string]
                    optional: true
                  login_parameters:
                    type: [map, string]
                    optional: true
                  tenant_auth_endpoint: {type: string, required: true}
                  www_authentication_disabled: {type: bool, optional: true}
              max_items: 1
            apple_v2:
              nesting_mode: list
              block:
                attributes:
                  client_id: {type: string, required: true}
                  client_secret_setting_name: {type: string, required: true}
                  login_scopes:
                    type: [list, string]
                    computed: true
              max_items: 1
            azure_static_web_app_v2:
              nesting_mode: list
              block:
                attributes:
                  client_id: {type: string, required: true}
              max_items: 1
            custom_oidc_v2:
              nesting_mode: list
              block:
                attributes:
                  authorisation_endpoint: {type: string, computed: true}
                  certification_uri: {type: string, computed: true}
                  client_credential_method: {type: string, computed: true}
                  client_id: {type: string, required: true}
                  client_secret_setting_name: {type: string, computed: true}
                  issuer_endpoint: {type: string, computed: true}
                  name: {type: string, required: true}
                  name_claim_type: {type: string, optional: true}
                  openid_configuration_endpoint: {type: string, required: true}
                  scopes:
                    type: [list, string]
                    optional: true
                  token_endpoint: {type: string, computed: true}
            facebook_v2:
              nesting_mode: list
              block:
                attributes:
                  app_id: {type: string, required: true}
                  app_secret_setting_name: {type: string, required: true}
                  graph_api_version: {type: string, optional: true, computed: true}
                  login_scopes:
                    type: [list, string]
                    optional: true
              max_items: 1
            github_v2:
              nesting_mode: list
              block:
                attributes:
                  client_id: {type: string, required: true}
                  client_secret_setting_name: {type: string, required: true}
                  login_scopes:
                    type: [list, string]
                    optional: true
              max_items: 1
            google_v2: &id003
              nesting_mode: list
              block:
                attributes:
                  allowed_audiences:
                    type: [list, string]
                    optional: true
                  client_id: {type: string, required: true}
                  client_secret_setting_name: {type: string, required: true}
                  login_scopes:
                    type: [list, string]
                    optional: true
              max_items: 1
            login:
              nesting_mode: list
              block:
                attributes:
                  allowed_external_redirect_urls:
                    type: [list, string]
                    optional: true
                  cookie_expiration_convention: {type: string, optional: true}
                  cookie_expiration_time: {type: string, optional: true}
                  logout_endpoint: {type: string, optional: true}
                  nonce_expiration_time: {type: string, optional: true}
                  preserve_url_fragments_for_logins: {type: bool, optional: true}
                  token_refresh_extension_time: {type: number, optional: true}
                  token_store_enabled: {type: bool, optional: true}
                  token_store_path: {type: string, optional: true}
                  token_store_sas_setting_name: {type: string, optional: true}
                  validate_nonce: {type: bool, optional: true}
              min_items: 1
              max_items: 1
            microsoft_v2: *id003
            twitter_v2:
              nesting_mode: list
              block:
                attributes:
                  consumer_key: {type: string, required: true}
                  consumer_secret_setting_name: {type: string, required: true}
              max_items: 1
        max_items: 1
      backup:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, optional: true}
            name: {type: string, required: true}
            storage_account_url: {type: string, required: true, sensitive: true}
          block_types:
            schedule:
              nesting_mode: list
              block:
                attributes:
                  frequency_interval: {type: number, required: true}
                  frequency_unit: {type: string, required: true}
                  keep_at_least_one_backup: {type: bool, optional: true}
                  last_execution_time: {type: string, computed: true}
                  retention_period_days: {type: number, optional: true}
                  start_time: {type: string, optional: true, computed: true}
              min_items: 1
              max_items: 1
        max_items: 1
      connection_string:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, required: true}
            value: {type: string, required: true, sensitive: true}
      identity:
        nesting_mode: list
        block:
          attributes:
            identity_ids:
              type: [set, string]
              optional: true
            principal_id: {type: string, computed: true}
            tenant_id: {type: string, computed: true}
            type: {type: string, required: true}
        max_items: 1
      logs:
        nesting_mode: list
        block:
          attributes:
            detailed_error_messages: {type: bool, optional: true}
            failed_request_tracing: {type: bool, optional: true}
          block_types:
            application_logs:
              nesting_mode: list
              block:
                attributes:
                  file_system_level: {type: string, required: true}
                block_types:
                  azure_blob_storage:
                    nesting_mode: list
                    block:
                      attributes:
                        level: {type: string, required: true}
                        retention_in_days: {type: number, required: true}
                        sas_url: {type: string, required: true}
                    max_items: 1
              max_items: 1
            http_logs:
              nesting_mode: list
              block:
                block_types:
                  azure_blob_storage:
                    nesting_mode: list
                    block:
                      attributes:
                        retention_in_days: {type: number, optional: true}
                        sas_url: {type: string, required: true, sensitive: true}
                    max_items: 1
                  file_system:
                    nesting_mode: list
                    block:
                      attributes:
                        retention_in_days: {type: number, required: true}
                        retention_in_mb: {type: number, required: true}
                    max_items: 1
              max_items: 1
        max_items: 1
      site_config:
        nesting_mode: list
        block:
          attributes:
            always_on: {type: bool, optional: true}
            api_definition_url: {type: string, optional: true}
            api_management_api_id: {type: string, optional: true}
            app_command_line: {type: string, optional: true}
            auto_heal_enabled: {type: bool, optional: true}
            container_registry_managed_identity_client_id: {type: string, optional: true}
            container_registry_use_managed_identity: {type: bool, optional: true}
            default_documents:
              type: [list, string]
              optional: true
              computed: true
            detailed_error_logging_enabled: {type: bool, computed: true}
            ftps_state: {type: string, optional: true}
            health_check_eviction_time_in_min: {type: number, optional: true, computed: true}
            health_check_path: {type: string, optional: true}
            http2_enabled: {type: bool, optional: true}
            linux_fx_version: {type: string, computed: true}
            load_balancing_mode: {type: string, optional: true}
            local_mysql_enabled: {type: bool, optional: true}
            managed_pipeline_mode: {type: string, optional: true}
            minimum_tls_version: {type: string, optional: true}
            remote_debugging_enabled: {type: bool, optional: true}
            remote_debugging_version: {type: string, optional: true, computed: true}
            scm_minimum_tls_version: {type: string, optional: true}
            scm_type: {type: string, computed: true}
            scm_use_main_ip_restriction: {type: bool, optional: true}
            use_32_bit_worker: {type: bool, optional: true}
            vnet_route_all_enabled: {type: bool, optional: true}
            websockets_enabled: {type: bool, optional: true}
            worker_count: {type: number, optional: true, computed: true}
          block_types:
            application_stack:
              nesting_mode: list
              block:
                attributes:
                  docker_image: {type: string, optional: true}
                  docker_image_tag: {type: string, optional: true}
                  dotnet_version: {type: string, optional: true}
                  go_version: {type: string, optional: true}
                  java_server: {type: string, optional: true}
                  java_server_version: {type: string, optional: true}
                  java_version: {type: string, optional: true}
                  node_version: {type: string, optional: true}
                  php_version: {type: string, optional: true}
                  python_version: {type: string, optional: true}
                  ruby_version: {type: string, optional: true}
              max_items: 1
            auto_heal_setting:
              nesting_mode: list
              block:
                block_types:
                  action:
                    nesting_mode: list
                    block:
                      attributes:
                        action_type: {type: string, required: true}
                        minimum_process_execution_time: {type: string, optional: true, computed: true}
                    max_items: 1
                  trigger:
                    nesting_mode: list
                    block:
                      block_types:
                        requests:
                          nesting_mode: list
                          block:
                            attributes:
                              count: {type: number, required: true}
                              interval: {type: string, required: true}
                          max_items: 1
                        slow_request:
                          nesting_mode: list
                          block:
                            attributes:
                              count: {type: number, required: true}
                              interval: {type: string, required: true}
                              path: {type: string, optional: true}
                              time_taken: {type: string, required: true}
                          max_items: 1
                        status_code:
                          nesting_mode: list
                          block:
                            attributes:
                              count: {type: number, required: true}
                              interval: {type: string, required: true}
                              path: {type: string, optional: true}
                              status_code_range: {type: string, required: true}
                              sub_status: {type: number, optional: true}
                              win32_status: {type: string, optional: true}
                    max_items: 1
              max_items: 1
            cors:
              nesting_mode: list
              block:
                attributes:
                  allowed_origins:
                    type: [set, string]
                    optional: true
                  support_credentials: {type: bool, optional: true}
              max_items: 1
            ip_restriction: &id004
              nesting_mode: list
              block:
                attributes:
                  action: {type: string, optional: true}
                  headers:
                    type:
                    - list
                    - - object
                      - x_azure_fdid: [list, string]
                        x_fd_health_probe: [list, string]
                        x_forwarded_for: [list, string]
                        x_forwarded_host: [list, string]
                    optional: true
                  ip_address: {type: string, optional: true}
                  name: {type: string, optional: true, computed: true}
                  priority: {type: number, optional: true}
                  service_tag: {type: string, optional: true}
                  virtual_network_subnet_id: {type: string, optional: true}
            scm_ip_restriction: *id004
        min_items: 1
        max_items: 1
      sticky_settings:
        nesting_mode: list
        block:
          attributes:
            app_setting_names:
              type: [list, string]
              optional: true
            connection_string_names:
              type: [list, string]
              optional: true
        max_items: 1
      storage_account:
        nesting_mode: set
        block:
          attributes:
            access_key: {type: string, required: true, sensitive: true}
            account_name: {type: string, required: true}
            mount_path: {type: string, optional: true}
            name: {type: string, required: true}
            share_name: {type: string, required: true}
            type: {type: string, required: true}
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas azurerm_service_plan:
  version: 0
  block:
    attributes:
      app_service_environment_id: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      kind: {type: string, computed: true}
      location: {type: string, required: true}
      maximum_elastic_worker_count: {type: number, optional: true, computed: true}
      name: {type: string, required: true}
      os_type: {type: string, required: true}
      per_site_scaling_enabled: {type: bool, optional: true}
      reserved: {type: bool, computed: true}
      resource_group_name: {type: string, required: true}
      sku_name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      worker_count: {type: number, optional: true, computed: true}
      zone_balancing_enabled: {type: bool, optional: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
