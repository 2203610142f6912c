data_source_schemas kubernetes_manifest: null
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
resource_schemas kubernetes_manifest:
  version: 1
  block:
    attributes:
      computed_fields:
        type: [list, string]
        optional: true
      manifest: {type: dynamic, required: true}
      object: {type: dynamic, optional: true, computed: true}
      wait_for:
        type:
        - object
        - fields: [map, string]
        deprecated: true
        optional: true
    block_types:
      field_manager:
        nesting_mode: list
        block:
          attributes:
            force_conflicts: {type: bool, optional: true}
            name: {type: string, optional: true}
        max_items: 1
      timeouts:
        nesting_mode: list
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
        max_items: 1
      wait:
        nesting_mode: list
        block:
          attributes:
            fields:
              type: [map, string]
              optional: true
            rollout: {type: bool, optional: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
