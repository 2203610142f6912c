data_source_schemas helm_release: null
data_source_schemas helm_repository: null
provider block:
  attributes:
    burst_limit: {type: number, optional: true}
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
          tls_server_name: {type: string, optional: true}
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
resource_schemas aws_efs_file_system: null
resource_schemas helm_release:
  version: 1
  block:
    attributes:
      atomic: {type: bool, optional: true}
      chart: {type: string, required: true}
      cleanup_on_fail: {type: bool, optional: true}
      create_namespace: {type: bool, optional: true}
      dependency_update: {type: bool, optional: true}
      description: {type: string, optional: true}
      devel: {type: bool, optional: true}
      disable_crd_hooks: {type: bool, optional: true}
      disable_openapi_validation: {type: bool, optional: true}
      disable_webhooks: {type: bool, optional: true}
      force_update: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      keyring: {type: string, optional: true}
      lint: {type: bool, optional: true}
      manifest: {type: string, computed: true}
      max_history: {type: number, optional: true}
      metadata:
        type:
        - list
        - - object
          - {app_version: string, chart: string, first_deployed: number, last_deployed: number, name: string, namespace: string, notes: string, revision: number, values: string, version: string}
        computed: true
      name: {type: string, required: true}
      namespace: {type: string, optional: true}
      pass_credentials: {type: bool, optional: true}
      recreate_pods: {type: bool, optional: true}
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
      skip_crds: {type: bool, optional: true}
      status: {type: string, computed: true}
      timeout: {type: number, optional: true}
      upgrade_install: {type: bool, optional: true}
      values:
        type: [list, string]
        optional: true
      verify: {type: bool, optional: true}
      version: {type: string, optional: true, computed: true}
      wait: {type: bool, optional: true}
      wait_for_jobs: {type: bool, optional: true}
    block_types:
      postrender:
        nesting_mode: list
        block:
          attributes:
            args:
              type: [list, string]
              optional: true
            binary_path: {type: string, required: true}
        max_items: 1
      set:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true}
            value: {type: string, required: true}
      set_list:
        nesting_mode: list
        block:
          attributes:
            name: {type: string, required: true}
            value:
              type: [list, string]
              required: true
      set_sensitive:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true}
            value: {type: string, required: true, sensitive: true}
resource_schemas helm_repository: null
sections: [provider, resource_schemas, data_source_schemas]
