data_source_schemas azurerm_container_app:
  version: 0
  block:
    attributes:
      container_app_environment_id: {type: string, computed: true}
      custom_domain_verification_id: {type: string, computed: true, sensitive: true}
      dapr:
        type:
        - list
        - - object
          - {app_id: string, app_port: number, app_protocol: string}
        computed: true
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
      ingress:
        type:
        - list
        - - object
          - allow_insecure_connections: bool
            client_certificate_mode: string
            cors:
            - list
            - - object
              - allow_credentials_enabled: bool
                allowed_headers: [list, string]
                allowed_methods: [list, string]
                allowed_origins: [list, string]
                exposed_headers: [list, string]
                max_age_in_seconds: number
            custom_domain:
            - list
            - - object
              - {certificate_binding_type: string, certificate_id: string, name: string}
            exposed_port: number
            external_enabled: bool
            fqdn: string
            ip_security_restriction:
            - list
            - - object
              - {action: string, ip_address_range: string, name: string}
            target_port: number
            traffic_weight:
            - list
            - - object
              - {label: string, latest_revision: bool, percentage: number, revision_suffix: string}
            transport: string
        computed: true
      latest_revision_fqdn: {type: string, computed: true}
      latest_revision_name: {type: string, computed: true}
      location: {type: string, computed: true}
      max_inactive_revisions: {type: number, computed: true}
      name: {type: string, required: true}
      outbound_ip_addresses:
        type: [list, string]
        computed: true
      read_secrets: {type: bool, optional: true}
      registry:
        type:
        - list
        - - object
          - {identity: string, password_secret_name: string, server: string, username: string}
        computed: true
      resource_group_name: {type: string, required: true}
      revision_mode: {type: string, computed: true}
      secret:
        type:
        - set
        - - object
          - {identity: string, key_vault_secret_id: string, name: string, value: string}
        computed: true
        sensitive: true
      tags:
        type: [map, string]
        computed: true
      template:
        type:
        - list
        - - object
          - azure_queue_scale_rule:
            - list
            - - object
              - authentication:
                - list
                - - object
                  - {secret_name: string, trigger_parameter: string}
                name: string
                queue_length: number
                queue_name: string
            container:
            - list
            - - object
              - args: [list, string]
                command: [list, string]
                cpu: number
                env:
                - list
                - - object
                  - {name: string, secret_name: string, value: string}
                ephemeral_storage: string
                image: string
                liveness_probe: &id001
                - list
                - - object
                  - failure_count_threshold: number
                    header:
                    - list
                    - - object
                      - {name: string, value: string}
                    host: string
                    initial_delay: number
                    interval_seconds: number
                    path: string
                    port: number
                    termination_grace_period_seconds: number
                    timeout: number
                    transport: string
                memory: string
                name: string
                readiness_probe:
                - list
                - - object
                  - failure_count_threshold: number
                    header:
                    - list
                    - - object
                      - {name: string, value: string}
                    host: string
                    initial_delay: number
                    interval_seconds: number
                    path: string
                    port: number
                    success_count_threshold: number
                    timeout: number
                    transport: string
                startup_probe: *id001
                volume_mounts:
                - list
                - - object
                  - {name: string, path: string, sub_path: string}
            cooldown_period_in_seconds: number
            custom_scale_rule:
            - list
            - - object
              - authentication:
                - list
                - - object
                  - {secret_name: string, trigger_parameter: string}
                custom_rule_type: string
                metadata: [map, string]
                name: string
            http_scale_rule:
            - list
            - - object
              - authentication:
                - list
                - - object
                  - {secret_name: string, trigger_parameter: string}
                concurrent_requests: string
                name: string
            init_container:
            - list
            - - object
              - args: [list, string]
                command: [list, string]
                cpu: number
                env:
                - list
                - - object
                  - {name: string, secret_name: string, value: string}
                ephemeral_storage: string
                image: string
                memory: string
                name: string
                volume_mounts:
                - list
                - - object
                  - {name: string, path: string, sub_path: string}
            max_replicas: number
            min_replicas: number
            polling_interval_in_seconds: number
            revision_suffix: string
            tcp_scale_rule:
            - list
            - - object
              - authentication:
                - list
                - - object
                  - {secret_name: string, trigger_parameter: string}
                concurrent_requests: string
                name: string
            termination_grace_period_seconds: number
            volume:
            - list
            - - object
              - {mount_options: string, name: string, storage_name: string, storage_type: string}
        computed: true
      workload_profile_name: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
provider block:
  attributes:
    ado_pipeline_service_connection_id: {type: string, optional: true}
    auxiliary_tenant_ids:
      type: [list, string]
      optional: true
    client_certificate: {type: string, optional: true}
    client_certificate_password: {type: string, optional: true}
    client_certificate_path: {type: string, optional: true}
    client_id: {type: string, optional: true}
    client_id_file_path: {type: string, optional: true}
    client_secret: {type: string, optional: true}
    client_secret_file_path: {type: string, optional: true}
    disable_correlation_request_id: {type: bool, optional: true}
    disable_terraform_partner_id: {type: bool, optional: true}
    environment: {type: string, optional: true}
    metadata_host: {type: string, optional: true}
    msi_api_version: {type: string, optional: true}
    msi_endpoint: {type: string, optional: true}
    oidc_request_token: {type: string, optional: true}
    oidc_request_url: {type: string, optional: true}
    oidc_token: {type: string, optional: true}
    oidc_token_file_path: {type: string, optional: true}
    partner_id: {type: string, optional: true}
    resource_provider_registrations: {type: string, optional: true}
    resource_providers_to_register:
      type: [list, string]
      optional: true
    skip_provider_registration: {type: bool, deprecated: true, optional: true}
    storage_use_azuread: {type: bool, optional: true}
    subscription_id: {type: string, optional: true}
    tenant_id: {type: string, optional: true}
    use_aks_workload_identity: {type: bool, optional: true}
    use_cli: {type: bool, optional: true}
    use_msi: {type: bool, optional: true}
    use_oidc: {type: bool, optional: true}
  block_types:
    enhanced_validation:
      nesting_mode: list
      block:
        attributes:
          locations: {type: bool, optional: true}
          resource_providers: {type: bool, optional: true}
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
          app_configuration:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                recover_soft_deleted: {type: bool, optional: true}
          application_insights:
            nesting_mode: list
            block:
              attributes:
                disable_generated_rule: {type: bool, optional: true}
          cognitive_account:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
          databricks_workspace:
            nesting_mode: list
            block:
              attributes:
                force_delete: {type: bool, optional: true}
          key_vault:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_certificates_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_hardware_security_module_keys_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_hardware_security_modules_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_keys_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_secrets_on_destroy: {type: bool, optional: true}
                recover_soft_deleted_certificates: {type: bool, optional: true}
                recover_soft_deleted_hardware_security_module_keys: {type: bool, optional: true}
                recover_soft_deleted_key_vaults: {type: bool, optional: true}
                recover_soft_deleted_keys: {type: bool, optional: true}
                recover_soft_deleted_secrets: {type: bool, optional: true}
          log_analytics_workspace:
            nesting_mode: list
            block:
              attributes:
                permanently_delete_on_destroy: {type: bool, optional: true}
          machine_learning:
            nesting_mode: list
            block:
              attributes:
                purge_soft_deleted_workspace_on_destroy: {type: bool, optional: true}
          managed_disk:
            nesting_mode: list
            block:
              attributes:
                expand_without_downtime: {type: bool, optional: true}
          netapp:
            nesting_mode: list
            block:
              attributes:
                delete_backups_on_backup_vault_destroy: {type: bool, optional: true}
                prevent_volume_destruction: {type: bool, optional: true}
          postgresql_flexible_server:
            nesting_mode: list
            block:
              attributes:
                restart_server_on_configuration_value_change: {type: bool, optional: true}
          recovery_service:
            nesting_mode: list
            block:
              attributes:
                purge_protected_items_from_vault_on_destroy: {type: bool, optional: true}
                vm_backup_stop_protection_and_retain_data_on_destroy: {type: bool, optional: true}
                vm_backup_suspend_protection_and_retain_data_on_destroy: {type: bool, optional: true}
          recovery_services_vaults:
            nesting_mode: list
            block:
              attributes:
                recover_soft_deleted_backup_protected_vm: {type: bool, optional: true}
          resource_group:
            nesting_mode: list
            block:
              attributes:
                prevent_deletion_if_contains_resources: {type: bool, optional: true}
          storage:
            nesting_mode: list
            block:
              attributes:
                data_plane_available: {type: bool, optional: true}
          subscription:
            nesting_mode: list
            block:
              attributes:
                prevent_cancellation_on_destroy: {type: bool, optional: true}
          template_deployment:
            nesting_mode: list
            block:
              attributes:
                delete_nested_items_during_deletion: {type: bool, required: true}
          virtual_machine:
            nesting_mode: list
            block:
              attributes:
                delete_os_disk_on_deletion: {type: bool, optional: true}
                detach_implicit_data_disk_on_deletion: {type: bool, optional: true}
                graceful_shutdown: {type: bool, deprecated: true, optional: true}
                skip_shutdown_and_force_delete: {type: bool, optional: true}
          virtual_machine_scale_set:
            nesting_mode: list
            block:
              attributes:
                force_delete: {type: bool, optional: true}
                reimage_on_manual_upgrade: {type: bool, optional: true}
                roll_instances_when_required: {type: bool, optional: true}
                scale_to_zero_before_deletion: {type: bool, optional: true}
resource_schemas azurerm_container_app:
  version: 0
  block:
    attributes:
      container_app_environment_id: {type: string, required: true}
      custom_domain_verification_id: {type: string, computed: true, sensitive: true}
      id: {type: string, optional: true, computed: true}
      latest_revision_fqdn: {type: string, computed: true}
      latest_revision_name: {type: string, computed: true}
      location: {type: string, computed: true}
      max_inactive_revisions: {type: number, optional: true}
      name: {type: string, required: true}
      outbound_ip_addresses:
        type: [list, string]
        computed: true
      resource_group_name: {type: string, required: true}
      revision_mode: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      workload_profile_name: {type: string, optional: true}
    block_types:
      dapr:
        nesting_mode: list
        block:
          attributes:
            app_id: {type: string, required: true}
            app_port: {type: number, optional: true}
            app_protocol: {type: string, optional: true}
        max_items: 1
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
      ingress:
        nesting_mode: list
        block:
          attributes:
            allow_insecure_connections: {type: bool, optional: true}
            client_certificate_mode: {type: string, optional: true}
            custom_domain:
              type:
              - list
              - - object
                - {certificate_binding_type: string, certificate_id: string, name: string}
              computed: true
            exposed_port: {type: number, optional: true}
            external_enabled: {type: bool, optional: true}
            fqdn: {type: string, computed: true}
            target_port: {type: number, required: true}
            transport: {type: string, optional: true}
          block_types:
            cors:
              nesting_mode: list
              block:
                attributes:
                  allow_credentials_enabled: {type: bool, optional: true}
                  allowed_headers:
                    type: [list, string]
                    optional: true
                  allowed_methods:
                    type: [list, string]
                    optional: true
                  allowed_origins:
                    type: [list, string]
                    required: true
                  exposed_headers:
                    type: [list, string]
                    optional: true
                  max_age_in_seconds: {type: number, optional: true}
              max_items: 1
            ip_security_restriction:
              nesting_mode: list
              block:
                attributes:
                  action: {type: string, required: true}
                  description: {type: string, optional: true}
                  ip_address_range: {type: string, required: true}
                  name: {type: string, required: true}
            traffic_weight:
              nesting_mode: list
              block:
                attributes:
                  label: {type: string, optional: true}
                  latest_revision: {type: bool, optional: true}
                  percentage: {type: number, required: true}
                  revision_suffix: {type: string, optional: true}
              min_items: 1
        max_items: 1
      registry:
        nesting_mode: list
        block:
          attributes:
            identity: {type: string, optional: true}
            password_secret_name: {type: string, optional: true}
            server: {type: string, required: true}
            username: {type: string, optional: true}
      secret:
        nesting_mode: set
        block:
          attributes:
            identity: {type: string, optional: true}
            key_vault_secret_id: {type: string, optional: true}
            name: {type: string, required: true}
            value: {type: string, optional: true, sensitive: true}
      template:
        nesting_mode: list
        block:
          attributes:
            cooldown_period_in_seconds: {type: number, optional: true}
            max_replicas: {type: number, optional: true}
            min_replicas: {type: number, optional: true}
            polling_interval_in_seconds: {type: number, optional: true}
            revision_suffix: {type: string, optional: true, computed: true}
            termination_grace_period_seconds: {type: number, optional: true}
          block_types:
            azure_queue_scale_rule:
              nesting_mode: list
              block:
                attributes:
                  name: {type: string, required: true}
                  queue_length: {type: number, required: true}
                  queue_name: {type: string, required: true}
                block_types:
                  authentication:
                    nesting_mode: list
                    block:
                      attributes:
                        secret_name: {type: string, required: true}
                        trigger_parameter: {type: string, required: true}
                    min_items: 1
            container:
              nesting_mode: list
              block:
                attributes:
                  args:
                    type: [list, string]
                    optional: true
                  command:
                    type: [list, string]
                    optional: true
                  cpu: {type: number, required: true}
                  ephemeral_storage: {type: string, computed: true}
                  image: {type: string, required: true}
                  memory: {type: string, required: true}
                  name: {type: string, required: true}
                block_types:
                  env:
                    nesting_mode: list
                    block:
                      attributes:
                        name: {type: string, required: true}
                        secret_name: {type: string, optional: true}
                        value: {type: string, optional: true}
                  liveness_probe: &id002
                    nesting_mode: list
                    block:
                      attributes:
                        failure_count_threshold: {type: number, optional: true}
                        host: {type: string, optional: true}
                        initial_delay: {type: number, optional: true}
                        interval_seconds: {type: number, optional: true}
                        path: {type: string, optional: true, computed: true}
                        port: {type: number, required: true}
                        termination_grace_period_seconds: {type: number, computed: true}
                        timeout: {type: number, optional: true}
                        transport: {type: string, required: true}
                      block_types:
                        header:
                          nesting_mode: list
                          block:
                            attributes:
                              name: {type: string, required: true}
                              value: {type: string, required: true}
                  readiness_probe:
                    nesting_mode: list
                    block:
                      attributes:
                        failure_count_threshold: {type: number, optional: true}
                        host: {type: string, optional: true}
                        initial_delay: {type: number, optional: true}
                        interval_seconds: {type: number, optional: true}
                        path: {type: string, optional: true, computed: true}
                        port: {type: number, required: true}
                        success_count_threshold: {type: number, optional: true}
                        timeout: {type: number, optional: true}
                        transport: {type: string, required: true}
                      block_types:
                        header:
                          nesting_mode: list
                          block:
                            attributes:
                              name: {type: string, required: true}
                              value: {type: string, required: true}
                  startup_probe: *id002
                  volume_mounts:
                    nesting_mode: list
                    block:
                      attributes:
                        name: {type: string, required: true}
                        path: {type: string, required: true}
                        sub_path: {type: string, optional: true}
              min_items: 1
            custom_scale_rule:
              nesting_mode: list
              block:
                attributes:
                  custom_rule_type: {type: string, required: true}
                  metadata:
                    type: [map, string]
                    required: true
                  name: {type: string, required: true}
                block_types:
                  authentication:
                    nesting_mode: list
                    block:
                      attributes:
                        secret_name: {type: string, required: true}
                        trigger_parameter: {type: string, required: true}
            http_scale_rule: &id003
              nesting_mode: list
              block:
                attributes:
                  concurrent_requests: {type: string, required: true}
                  name: {type: string, required: true}
                block_types:
                  authentication:
                    nesting_mode: list
                    block:
                      attributes:
                        secret_name: {type: string, required: true}
                        trigger_parameter: {type: string, optional: true}
            init_container:
              nesting_mode: list
              block:
                attributes:
                  args:
                    type: [list, string]
                    optional: true
                  command:
                    type: [list, string]
                    optional: true
                  cpu: {type: number, optional: true}
                  ephemeral_storage: {type: string, computed: true}
                  image: {type: string, required: true}
                  memory: {type: string, optional: true}
                  name: {type: string, required: true}
                block_types:
                  env:
                    nesting_mode: list
                    block:
                      attributes:
                        name: {type: string, required: true}
                        secret_name: {type: string, optional: true}
                        value: {type: string, optional: true}
                  volume_mounts:
                    nesting_mode: list
                    block:
                      attributes:
                        name: {type: string, required: true}
                        path: {type: string, required: true}
                        sub_path: {type: string, optional: true}
            tcp_scale_rule: *id003
            volume:
              nesting_mode: list
              block:
                attributes:
                  mount_options: {type: string, optional: true}
                  name: {type: string, required: true}
                  storage_name: {type: string, optional: true}
                  storage_type: {type: string, optional: true}
        min_items: 1
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, list_resource_schemas, functions, resource_identity_schemas, action_schemas]
