resource_schemas kubernetes_secret:
  version: 0
  block:
    attributes:
      binary_data:
        type: [map, string]
        optional: true
        sensitive: true
      data:
        type: [map, string]
        optional: true
        computed: true
        sensitive: true
      id: {type: string, optional: true, computed: true}
      immutable: {type: bool, optional: true}
      type: {type: string, optional: true}
      wait_for_service_account_token: {type: bool, optional: true}
    block_types:
      metadata:
        nesting_mode: list
        block:
          attributes:
            annotations:
              type: [map, string]
              optional: true
            generate_name: {type: string, optional: true}
            generation: {type: number, computed: true}
            labels:
              type: [map, string]
              optional: true
            name: {type: string, optional: true, computed: true}
            namespace: {type: string, optional: true}
            resource_version: {type: string, computed: true}
            uid: {type: string, computed: true}
        min_items: 1
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
