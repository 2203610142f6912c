data_source_schemas azurerm_monitor_aad_diagnostic_setting: null
provider block:
  attributes:
    auxiliary_tenant_ids:
      type: [list, string]
      optional: true
    client_certificate_password: {type: string, optional: true}
    client_certificate_path: {type: string, optional: true}
    client_id: {type: string, optional: true}
    client_secret: {type: string, optional: true}
    disable_correlation_request_id: {type: bool, optional: true}
    disable_terraform_partner_id: {type: bool, optional: true}
    environment: {type: string, optional: true}
    metadata_host: {type: string, optional: true}
    metadata_url: {type: string, deprecated: true, optional: true}
    msi_endpoint: {type: string, optional: true}
    partner_id: {type: string, optional: true}
    skip_credentials_validation: {type: bool, deprecated: true, optional: true}
    skip_provider_registration: {type: bool, optional: true}
    storage_use_azuread: {type: bool, optional: true}
    subscription_id: {type: string, optional: true}
    tenant_id: {type: string, optional: true}
    use_msal: {type: bool, optional: true}
    use_msi: {type: bool, optional: true}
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
                recover_soft_deleted_key_vaults: {type: bool, optional: true}
            max_items: 1
          log_analytics_workspace:
            nesting_mode: list
            block:
              attributes:
                permanently_delete_on_destroy: {type: bool, required: true}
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
resource_schemas azurerm_monitor_aad_diagnostic_setting:
  version: 0
  block:
    attributes:
      eventhub_authorization_rule_id: {type: string, optional: true}
      eventhub_name: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      log_analytics_workspace_id: {type: string, optional: true}
      name: {type: string, required: true}
      storage_account_id: {type: string, optional: true}
    block_types:
      log:
        nesting_mode: set
        block:
          attributes:
            category: {type: string, required: true}
            enabled: {type: bool, optional: true}
          block_types:
            retention_policy:
              nesting_mode: list
              block:
                attributes:
                  days: {type: number, optional: true}
                  enabled: {type: bool, optional: true}
              min_items: 1
              max_items: 1
        min_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
