data_source_schemas azurerm_automation_account:
  version: 0
  block:
    attributes:
      endpoint: {type: string, computed: true}
      hybrid_service_url: {type: string, computed: true}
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
      name: {type: string, required: true}
      primary_key: {type: string, computed: true}
      private_endpoint_connection:
        type:
        - list
        - - object
          - {id: string, name: string}
        computed: true
      resource_group_name: {type: string, required: true}
      secondary_key: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
data_source_schemas azurerm_redis_cache:
  version: 0
  block:
    attributes:
      capacity: {type: number, computed: true}
      enable_non_ssl_port: {type: bool, computed: true}
      family: {type: string, computed: true}
      hostname: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      location: {type: string, computed: true}
      minimum_tls_version: {type: string, computed: true}
      name: {type: string, required: true}
      patch_schedule:
        type:
        - list
        - - object
          - {day_of_week: string, maintenance_window: string, start_hour_utc: number}
        computed: true
      port: {type: number, computed: true}
      primary_access_key: {type: string, computed: true, sensitive: true}
      primary_connection_string: {type: string, computed: true, sensitive: true}
      private_static_ip_address: {type: string, computed: true}
      redis_configuration:
        type:
        - list
        - - object
          - {aof_backup_enabled: bool, aof_storage_connection_string_0: string, aof_storage_connection_string_1: string, enable_authentication: bool, maxclients: number, maxfragmentationmemory_reserved: number, maxmemory_delta: number, maxmemory_policy: string, maxmemory_reserved: number, notify_keyspace_events: string, rdb_backup_enabled: bool, rdb_backup_frequency: number, rdb_backup_max_snapshot_count: number, rdb_storage_connection_string: string}
        computed: true
      resource_group_name: {type: string, required: true}
      secondary_access_key: {type: string, computed: true, sensitive: true}
      secondary_connection_string: {type: string, computed: true, sensitive: true}
      shard_count: {type: number, computed: true}
      sku_name: {type: string, computed: true}
      ssl_port: {type: number, computed: true}
      subnet_id: {type: string, computed: true}
      tags:
        type: [map, string]
        computed: true
      zones:
        type: [list, string]
        computed: true
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
data_source_schemas azurerm_virtual_machine:
  version: 0
  block:
    attributes:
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
      location: {type: string, computed: true}
      name: {type: string, required: true}
      private_ip_address: {type: string, computed: true}
      private_ip_addresses:
        type: [list, string]
        computed: true
      public_ip_address: {type: string, computed: true}
      public_ip_addresses:
        type: [list, string]
        computed: true
      resource_group_name: {type: string, required: true}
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
resource_schemas azurerm_automation_account:
  version: 0
  block:
    attributes:
      dsc_primary_access_key: {type: string, computed: true, sensitive: true}
      dsc_secondary_access_key: {type: string, computed: true, sensitive: true}
      dsc_server_endpoint: {type: string, computed: true}
      hybrid_service_url: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      local_authentication_enabled: {type: bool, optional: true}
      location: {type: string, required: true}
      name: {type: string, required: true}
      private_endpoint_connection:
        type:
        - list
        - - object
          - {id: string, name: string}
        computed: true
      public_network_access_enabled: {type: bool, optional: true}
      resource_group_name: {type: string, required: true}
      sku_name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
    block_types:
      encryption:
        nesting_mode: list
        block:
          attributes:
            key_source: {type: string, deprecated: true, optional: true}
            key_vault_key_id: {type: string, required: true}
            user_assigned_identity_id: {type: string, optional: true}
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
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas azurerm_network_interface:
  version: 0
  block:
    attributes:
      applied_dns_servers:
        type: [list, string]
        computed: true
      dns_servers:
        type: [list, string]
        optional: true
        computed: true
      edge_zone: {type: string, optional: true}
      enable_accelerated_networking: {type: bool, optional: true}
      enable_ip_forwarding: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      internal_dns_name_label: {type: string, optional: true, computed: true}
      internal_domain_name_suffix: {type: string, computed: true}
      location: {type: string, required: true}
      mac_address: {type: string, computed: true}
      name: {type: string, required: true}
      private_ip_address: {type: string, computed: true}
      private_ip_addresses:
        type: [list, string]
        computed: true
      resource_group_name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      virtual_machine_id: {type: string, computed: true}
    block_types:
      ip_configuration:
        nesting_mode: list
        block:
          attributes:
            gateway_load_balancer_frontend_ip_configuration_id: {type: string, optional: true, computed: true}
            name: {type: string, required: true}
            primary: {type: bool, optional: true, computed: true}
            private_ip_address: {type: string, optional: true, computed: true}
            private_ip_address_allocation: {type: string, required: true}
            private_ip_address_version: {type: string, optional: true}
            public_ip_address_id: {type: string, optional: true}
            subnet_id: {type: string, optional: true}
        min_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas azurerm_redis_cache:
  version: 1
  block:
    attributes:
      capacity: {type: number, required: true}
      enable_non_ssl_port: {type: bool, optional: true}
      family: {type: string, required: true}
      hostname: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      location: {type: string, required: true}
      minimum_tls_version: {type: string, optional: true}
      name: {type: string, required: true}
      port: {type: number, computed: true}
      primary_access_key: {type: string, computed: true, sensitive: true}
      primary_connection_string: {type: string, computed: true, sensitive: true}
      private_static_ip_address: {type: string, optional: true, computed: true}
      public_network_access_enabled: {type: bool, optional: true}
      redis_version: {type: string, optional: true, computed: true}
      replicas_per_master: {type: number, optional: true, computed: true}
      replicas_per_primary: {type: number, optional: true, computed: true}
      resource_group_name: {type: string, required: true}
      secondary_access_key: {type: string, computed: true, sensitive: true}
      secondary_connection_string: {type: string, computed: true, sensitive: true}
      shard_count: {type: number, optional: true}
      sku_name: {type: string, required: true}
      ssl_port: {type: number, computed: true}
      subnet_id: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
      tenant_settings:
        type: [map, string]
        optional: true
      zones:
        type: [set, string]
        optional: true
    block_types:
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
      patch_schedule:
        nesting_mode: list
        block:
          attributes:
            day_of_week: {type: string, required: true}
            maintenance_window: {type: string, optional: true}
            start_hour_utc: {type: number, optional: true}
      redis_configuration:
        nesting_mode: list
        block:
          attributes:
            aof_backup_enabled: {type: bool, optional: true}
            aof_storage_connection_string_0: {type: string, optional: true, sensitive: true}
            aof_storage_connection_string_1: {type: string, optional: true, sensitive: true}
            enable_authentication: {type: bool, optional: true}
            maxclients: {type: number, computed: true}
            maxfragmentationmemory_reserved: {type: number, optional: true, computed: true}
            maxmemory_delta: {type: number, optional: true, computed: true}
            maxmemory_policy: {type: string, optional: true}
            maxmemory_reserved: {type: number, optional: true, computed: true}
            notify_keyspace_events: {type: string, optional: true}
            rdb_backup_enabled: {type: bool, optional: true}
            rdb_backup_frequency: {type: number, optional: true}
            rdb_backup_max_snapshot_count: {type: number, optional: true}
            rdb_storage_connection_string: {type: string, optional: true, sensitive: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas azurerm_resource_group:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      location: {type: string, required: true}
      name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas azurerm_virtual_machine:
  version: 0
  block:
    attributes:
      availability_set_id: {type: string, optional: true, computed: true}
      delete_data_disks_on_termination: {type: bool, optional: true}
      delete_os_disk_on_termination: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      license_type: {type: string, optional: true, computed: true}
      location: {type: string, required: true}
      name: {type: string, required: true}
      network_interface_ids:
        type: [list, string]
        required: true
      primary_network_interface_id: {type: string, optional: true}
      proximity_placement_group_id: {type: string, optional: true}
      resource_group_name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      vm_size: {type: string, required: true}
      zones:
        type: [list, string]
        optional: true
    block_types:
      additional_capabilities:
        nesting_mode: list
        block:
          attributes:
            ultra_ssd_enabled: {type: bool, required: true}
        max_items: 1
      boot_diagnostics:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
            storage_uri: {type: string, required: true}
        max_items: 1
      identity:
        nesting_mode: list
        block:
          attributes:
            identity_ids:
              type: [list, string]
              optional: true
            principal_id: {type: string, computed: true}
            type: {type: string, required: true}
        max_items: 1
      os_profile:
        nesting_mode: set
        block:
          attributes:
            admin_password: {type: string, optional: true, sensitive: true}
            admin_username: {type: string, required: true}
            computer_name: {type: string, required: true}
            custom_data: {type: string, optional: true, computed: true}
        max_items: 1
      os_profile_linux_config:
        nesting_mode: set
        block:
          attributes:
            disable_password_authentication: {type: bool, required: true}
          block_types:
            ssh_keys:
              nesting_mode: list
              block:
                attributes:
                  key_data: {type: string, required: true}
                  path: {type: string, required: true}
        max_items: 1
      os_profile_secrets:
        nesting_mode: list
        block:
          attributes:
            source_vault_id: {type: string, required: true}
          block_types:
            vault_certificates:
              nesting_mode: list
              block:
                attributes:
                  certificate_store: {type: string, optional: true}
                  certificate_url: {type: string, required: true}
      os_profile_windows_config:
        nesting_mode: set
        block:
          attributes:
            enable_automatic_upgrades: {type: bool, optional: true}
            provision_vm_agent: {type: bool, optional: true}
            timezone: {type: string, optional: true}
          block_types:
            additional_unattend_config:
              nesting_mode: list
              block:
                attributes:
                  component: {type: string, required: true}
                  content: {type: string, required: true, sensitive: true}
                  pass: {type: string, required: true}
                  setting_name: {type: string, required: true}
            winrm:
              nesting_mode: list
              block:
                attributes:
                  certificate_url: {type: string, optional: true}
                  protocol: {type: string, required: true}
        max_items: 1
      plan:
        nesting_mode: list
        block:
          attributes:
            name: {type: string, required: true}
            product: {type: string, required: true}
            publisher: {type: string, required: true}
        max_items: 1
      storage_data_disk:
        nesting_mode: list
        block:
          attributes:
            caching: {type: string, optional: true, computed: true}
            create_option: {type: string, required: true}
            disk_size_gb: {type: number, optional: true, computed: true}
            lun: {type: number, required: true}
            managed_disk_id: {type: string, optional: true, computed: true}
            managed_disk_type: {type: string, optional: true, computed: true}
            name: {type: string, required: true}
            vhd_uri: {type: string, optional: true}
            write_accelerator_enabled: {type: bool, optional: true}
      storage_image_reference:
        nesting_mode: set
        block:
          attributes:
            id: {type: string, optional: true}
            offer: {type: string, optional: true}
            publisher: {type: string, optional: true}
            sku: {type: string, optional: true}
            version: {type: string, optional: true, computed: true}
        max_items: 1
      storage_os_disk:
        nesting_mode: list
        block:
          attributes:
            caching: {type: string, optional: true, computed: true}
            create_option: {type: string, required: true}
            disk_size_gb: {type: number, optional: true, computed: true}
            image_uri: {type: string, optional: true}
            managed_disk_id: {type: string, optional: true, computed: true}
            managed_disk_type: {type: string, optional: true, computed: true}
            name: {type: string, required: true}
            os_type: {type: string, optional: true, computed: true}
            vhd_uri: {type: string, optional: true}
            write_accelerator_enabled: {type: bool, optional: true}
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
resource_schemas var: null
sections: [provider, resource_schemas, data_source_schemas]
