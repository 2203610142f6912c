resource_schemas kubernetes_service_account:
  version: 0
  block:
    attributes:
      automount_service_account_token: {type: bool, optional: true}
      default_secret_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
    block_types:
      image_pull_secret:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, optional: true}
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
            self_link: {type: string, computed: true}
            uid: {type: string, computed: true}
        min_items: 1
        max_items: 1
      secret:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, optional: true}
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
