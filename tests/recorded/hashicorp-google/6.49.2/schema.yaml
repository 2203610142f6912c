resource_schemas google_storage_bucket:
  version: 3
  block:
    attributes:
      default_event_based_hold: {type: bool, optional: true}
      effective_labels:
        type: [map, string]
        computed: true
      enable_object_retention: {type: bool, optional: true}
      force_destroy: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      location: {type: string, required: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
      project_number: {type: number, computed: true}
      public_access_prevention: {type: string, optional: true, computed: true}
      requester_pays: {type: bool, optional: true}
      rpo: {type: string, optional: true, computed: true}
      self_link: {type: string, computed: true}
      storage_class: {type: string, optional: true}
      terraform_labels:
        type: [map, string]
        computed: true
      time_created: {type: string, computed: true}
      uniform_bucket_level_access: {type: bool, optional: true, computed: true}
      updated: {type: string, computed: true}
      url: {type: string, computed: true}
    block_types:
      autoclass:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
            terminal_storage_class: {type: string, optional: true, computed: true}
        max_items: 1
      cors:
        nesting_mode: list
        block:
          attributes:
            max_age_seconds: {type: number, optional: true}
            method:
              type: [list, string]
              optional: true
            origin:
              type: [list, string]
              optional: true
            response_header:
              type: [list, string]
              optional: true
      custom_placement_config:
        nesting_mode: list
        block:
          attributes:
            data_locations:
              type: [set, string]
              required: true
        max_items: 1
      encryption:
        nesting_mode: list
        block:
          attributes:
            default_kms_key_name: {type: string, required: true}
        max_items: 1
      hierarchical_namespace:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
        max_items: 1
      ip_filter:
        nesting_mode: list
        block:
          attributes:
            allow_all_service_agent_access: {type: bool, optional: true}
            allow_cross_org_vpcs: {type: bool, optional: true}
            mode: {type: string, required: true}
          block_types:
            public_network_source:
              nesting_mode: list
              block:
                attributes:
                  allowed_ip_cidr_ranges:
                    type: [list, string]
                    required: true
              max_items: 1
            vpc_network_sources:
              nesting_mode: list
              block:
                attributes:
                  allowed_ip_cidr_ranges:
                    type: [list, string]
                    required: true
                  network: {type: string, required: true}
        max_items: 1
      lifecycle_rule:
        nesting_mode: list
        block:
          block_types:
            action:
              nesting_mode: set
              block:
                attributes:
                  storage_class: {type: string, optional: true}
                  type: {type: string, required: true}
              min_items: 1
              max_items: 1
            condition:
              nesting_mode: set
              block:
                attributes:
                  age: {type: number, optional: true}
                  created_before: {type: string, optional: true}
                  custom_time_before: {type: string, optional: true}
                  days_since_custom_time: {type: number, optional: true}
                  days_since_noncurrent_time: {type: number, optional: true}
                  matches_prefix:
                    type: [list, string]
                    optional: true
                  matches_storage_class:
                    type: [list, string]
                    optional: true
                  matches_suffix:
                    type: [list, string]
                    optional: true
                  noncurrent_time_before: {type: string, optional: true}
                  num_newer_versions: {type: number, optional: true}
                  send_age_if_zero: {type: bool, optional: true}
                  send_days_since_custom_time_if_zero: {type: bool, optional: true}
                  send_days_since_noncurrent_time_if_zero: {type: bool, optional: true}
                  send_num_newer_versions_if_zero: {type: bool, optional: true}
                  with_state: {type: string, optional: true, computed: true}
              min_items: 1
              max_items: 1
        max_items: 100
      logging:
        nesting_mode: list
        block:
          attributes:
            log_bucket: {type: string, required: true}
            log_object_prefix: {type: string, optional: true, computed: true}
        max_items: 1
      retention_policy:
        nesting_mode: list
        block:
          attributes:
            is_locked: {type: bool, optional: true}
            retention_period: {type: number, required: true}
        max_items: 1
      soft_delete_policy:
        nesting_mode: list
        block:
          attributes:
            effective_time: {type: string, computed: true}
            retention_duration_seconds: {type: number, optional: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
      versioning:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
        max_items: 1
      website:
        nesting_mode: list
        block:
          attributes:
            main_page_suffix: {type: string, optional: true}
            not_found_page: {type: string, optional: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, functions]
