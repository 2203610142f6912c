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
sections: [provider, resource_schemas, data_source_schemas]
