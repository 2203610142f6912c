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
