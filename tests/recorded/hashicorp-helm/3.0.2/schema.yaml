data_source_schemas helm_release: null
provider block:
  attributes:
    burst_limit: {type: number, optional: true}
    debug: {type: bool, optional: true}
    experiments:
      nested_type:
        attributes:
          manifest: {type: bool, optional: true}
        nesting_mode: single
      optional: true
    helm_driver: {type: string, optional: true}
    kubernetes:
      nested_type:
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
          exec:
            nested_type:
              attributes:
                api_version: {type: string, required: true}
                args:
                  type: [list, string]
                  optional: true
                command: {type: string, required: true}
                env:
                  type: [map, string]
                  optional: true
              nesting_mode: single
            optional: true
          host: {type: string, optional: true}
          insecure: {type: bool, optional: true}
          password: {type: string, optional: true}
          proxy_url: {type: string, optional: true}
          tls_server_name: {type: string, optional: true}
          token: {type: string, optional: true}
          username: {type: string, optional: true}
        nesting_mode: single
      optional: true
    plugins_path: {type: string, optional: true}
    registries:
      nested_type:
        attributes:
          password: {type: string, required: true}
          url: {type: string, required: true}
          username: {type: string, required: true}
        nesting_mode: list
      optional: true
    registry_config_path: {type: string, optional: true}
    repository_cache: {type: string, optional: true}
    repository_config_path: {type: string, optional: true}
resource_schemas helm_release:
  version: 2
  block:
    attributes:
      atomic: {type: bool, optional: true, computed: true}
      chart: {type: string, required: true}
      cleanup_on_fail: {type: bool, optional: true, computed: true}
      create_namespace: {type: bool, optional: true, computed: true}
      dependency_update: {type: bool, optional: true, computed: true}
      description: {type: string, optional: true, computed: true}
      devel: {type: bool, optional: true}
      disable_crd_hooks: {type: bool, optional: true, computed: true}
      disable_openapi_validation: {type: bool, optional: true, computed: true}
      disable_webhooks: {type: bool, optional: true, computed: true}
      force_update: {type: bool, optional: true, computed: true}
      id: {type: string, computed: true}
      keyring: {type: string, optional: true}
      lint: {type: bool, optional: true, computed: true}
      manifest: {type: string, computed: true}
      max_history: {type: number, optional: true, computed: true}
      metadata:
        nested_type:
          attributes:
            app_version: {type: string, computed: true}
            chart: {type: string, computed: true}
            first_deployed: {type: number, computed: true}
            last_deployed: {type: number, computed: true}
            name: {type: string, computed: true}
            namespace: {type: string, computed: true}
            notes: {type: string, computed: true}
            revision: {type: number, computed: true}
            values: {type: string, computed: true}
            version: {type: string, computed: true}
          nesting_mode: single
        computed: true
      name: {type: string, required: true}
      namespace: {type: string, optional: true, computed: true}
      pass_credentials: {type: bool, optional: true, computed: true}
      postrender:
        nested_type:
          attributes:
            args:
              type: [list, string]
              optional: true
            binary_path: {type: string, required: true}
          nesting_mode: single
        optional: true
      recreate_pods: {type: bool, optional: true, computed: true}
      render_subchart_notes: {type: bool, optional: true, computed: true}
      replace: {type: bool, optional: true, computed: true}
      repository: {type: string, optional: true}
      repository_ca_file: {type: string, optional: true}
      repository_cert_file: {type: string, optional: true}
      repository_key_file: {type: string, optional: true}
      repository_password: {type: string, optional: true, sensitive: true}
      repository_username: {type: string, optional: true}
      reset_values: {type: bool, optional: true, computed: true}
      reuse_values: {type: bool, optional: true, computed: true}
      set:
        nested_type:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true, computed: true}
            value: {type: string, optional: true}
          nesting_mode: list
        optional: true
      set_list:
        nested_type:
          attributes:
            name: {type: string, required: true}
            value:
              type: [list, string]
              required: true
          nesting_mode: list
        optional: true
      set_sensitive:
        nested_type:
          attributes:
            name: {type: string, required: true}
            type: {type: string, optional: true}
            value: {type: string, required: true, sensitive: true}
          nesting_mode: list
        optional: true
      set_wo:
        nested_type:
          attributes:
            name: {type: string, required: true, write_only: true}
            type: {type: string, optional: true, write_only: true}
            value: {type: string, required: true, write_only: true}
          nesting_mode: list
        optional: true
        write_only: true
      set_wo_revision: {type: number, optional: true}
      skip_crds: {type: bool, optional: true, computed: true}
      status: {type: string, computed: true}
      timeout: {type: number, optional: true, computed: true}
      values:
        type: [list, string]
        optional: true
      verify: {type: bool, optional: true, computed: true}
      version: {type: string, optional: true, computed: true}
      wait: {type: bool, optional: true, computed: true}
      wait_for_jobs: {type: bool, optional: true, computed: true}
resource_schemas var: null
sections: [provider, resource_schemas, data_source_schemas, resource_identity_schemas]
