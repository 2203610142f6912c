data_source_schemas kubernetes_service_account:
  version: 0
  block:
    attributes:
      automount_service_account_token: {type: bool, computed: true}
      default_secret_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      image_pull_secret:
        type:
        - list
        - - object
          - {name: string}
        computed: true
      secret:
        type:
        - list
        - - object
          - {name: string}
        computed: true
    block_types:
      metadata:
        nesting_mode: list
        block:
          attributes:
            annotations:
              type: [map, string]
              optional: true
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
provider block:
  attributes:
    client_certificate: {type: string, optional: true}
    client_key: {type: string, optional: true}
    cluster_ca_certificate: {type: string, optional: true}
    config_context: {type: string, optional: true}
    config_context_auth_info: {type: string, optional: true}
    config_context_cluster: {type: string, optional: true}
    config_path: {type: string, optional: true}
    config_paths:
      type: [list, string]
      optional: true
    host: {type: string, optional: true}
    insecure: {type: bool, optional: true}
    password: {type: string, optional: true}
    proxy_url: {type: string, optional: true}
    token: {type: string, optional: true}
    username: {type: string, optional: true}
  block_types:
    exec:
      nesting_mode: list
      block:
        attributes:
          api_version: {type: string, required: true}
          args:
            type: [list, string]
            optional: true
          command: {type: string, required: true}
          env:
            type: [map, string]
            optional: true
      max_items: 1
    experiments:
      nesting_mode: list
      block:
        attributes:
          manifest_resource: {type: bool, optional: true}
      max_items: 1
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
