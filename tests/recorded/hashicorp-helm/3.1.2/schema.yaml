data_source_schemas helm_repository: null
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
    qps: {type: number, optional: true}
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
resource_schemas helm_repository: null
sections: [provider, resource_schemas, data_source_schemas, resource_identity_schemas]
