data_source_schemas helm_template:
  version: 0
  block:
    attributes:
      api_versions:
        type: [list, string]
        optional: true
      atomic: {type: bool, optional: true}
      chart: {type: string, required: true}
      create_namespace: {type: bool, optional: true}
      dependency_update: {type: bool, optional: true}
      description: {type: string, optional: true}
      devel: {type: bool, optional: true}
      disable_openapi_validation: {type: bool, optional: true}
      disable_webhooks: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      include_crds: {type: bool, optional: true}
      is_upgrade: {type: bool, optional: true}
      keyring: {type: string, optional: true}
      kube_version: {type: string, optional: true}
      manifest: {type: string, optional: true, computed: true}
      manifests:
        type: [map, string]
        optional: true
        computed: true
      name: {type: string, required: true}
      namespace: {type: string, optional: true}
      notes: {type: string, optional: true, computed: true}
      pass_credentials: {type: bool, optional: true}
      render_subchart_notes: {type: bool, optional: true}
      replace: {type: bool, optional: true}
      repository: {type: string, optional: true}
      repository_ca_file: {type: string, optional: true}
      repository_cert_file: {type: string, optional: true}
      repository_key_file: {type: string, optional: true}
      repository_password: {type: string, optional: true, sensitive: true}
      repository_username: {type: string, optional: true}
      reset_values: {type: bool, optional: true}
      reuse_values: {type: bool, optional: true}
      show_only:
        type: [list, string]
        optional: true
      skip_crds: {type: bool, optional: true}
      skip_tests: {type: bool, optional: true}
      timeout: {type: number, optional: true}
      validate: {type: bool, optional: true}
      values:
        type: [list, string]
        optional: true
      verify: {type: bool, optional: true}
      version: {type: string, optional: true, computed: true}
      wait: {type: bool, optional: true}
    block_types:
      postrender:
        nesting_mode: list
        block:
          attributes:
            binary_path: {type: string, required: true}
        max_items: 1
      set:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true}
            value: {type: string, required: true}
      set_sensitive:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true}
            value: {type: string, required: true, sensitive: true}
      set_string:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            value: {type: string, required: true}
          deprecated: true
provider block:
  attributes:
    debug: {type: bool, optional: true}
    helm_driver: {type: string, optional: true}
    plugins_path: {type: string, optional: true}
    registry_config_path: {type: string, optional: true}
    repository_cache: {type: string, optional: true}
    repository_config_path: {type: string, optional: true}
  block_types:
    experiments:
      nesting_mode: list
      block:
        attributes:
          manifest: {type: bool, optional: true}
      max_items: 1
    kubernetes:
      nesting_mode: list
      block:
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
      max_items: 1
    registry:
      nesting_mode: list
      block:
        attributes:
          password: {type: string, required: true}
          url: {type: string, required: true}
          username: {type: string, required: true}
resource_schemas helm_template: null
sections: [provider, resource_schemas, data_source_schemas]
