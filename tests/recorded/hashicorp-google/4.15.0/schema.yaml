resource_schemas google_redis_instance:
  version: 0
  block:
    attributes:
      alternative_location_id: {type: string, optional: true, computed: true}
      auth_enabled: {type: bool, optional: true}
      auth_string: {type: string, computed: true, sensitive: true}
      authorized_network: {type: string, optional: true, computed: true}
      connect_mode: {type: string, optional: true}
      create_time: {type: string, computed: true}
      current_location_id: {type: string, computed: true}
      display_name: {type: string, optional: true}
      host: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      location_id: {type: string, optional: true, computed: true}
      memory_size_gb: {type: number, required: true}
      name: {type: string, required: true}
      persistence_iam_identity: {type: string, computed: true}
      port: {type: number, computed: true}
      project: {type: string, optional: true, computed: true}
      redis_configs:
        type: [map, string]
        optional: true
      redis_version: {type: string, optional: true, computed: true}
      region: {type: string, optional: true, computed: true}
      reserved_ip_range: {type: string, optional: true, computed: true}
      server_ca_certs:
        type:
        - list
        - - object
          - {cert: string, create_time: string, expire_time: string, serial_number: string, sha1_fingerprint: string}
        computed: true
      tier: {type: string, optional: true}
      transit_encryption_mode: {type: string, optional: true}
    block_types:
      maintenance_policy:
        nesting_mode: list
        block:
          attributes:
            create_time: {type: string, computed: true}
            description: {type: string, optional: true}
            update_time: {type: string, computed: true}
          block_types:
            weekly_maintenance_window:
              nesting_mode: list
              block:
                attributes:
                  day: {type: string, required: true}
                  duration: {type: string, computed: true}
                block_types:
                  start_time:
                    nesting_mode: list
                    block:
                      attributes:
                        hours: {type: number, optional: true}
                        minutes: {type: number, optional: true}
                        nanos: {type: number, optional: true}
                        seconds: {type: number, optional: true}
                    min_items: 1
                    max_items: 1
        max_items: 1
      maintenance_schedule:
        nesting_mode: list
        block:
          attributes:
            end_time: {type: string, computed: true}
            schedule_deadline_time: {type: string, computed: true}
            start_time: {type: string, computed: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
