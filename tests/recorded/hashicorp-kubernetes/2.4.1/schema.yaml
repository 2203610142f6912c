data_source_schemas kubernetes_ingress:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      spec:
        type:
        - list
        - - object
          - backend:
            - list
            - - object
              - {service_name: string, service_port: string}
            rule:
            - list
            - - object
              - host: string
                http:
                - list
                - - object
                  - path:
                    - list
                    - - object
                      - backend:
                        - list
                        - - object
                          - {service_name: string, service_port: string}
                        path: string
            tls:
            - list
            - - object
              - hosts: [list, string]
                secret_name: string
        computed: true
      status:
        type:
        - list
        - - object
          - load_balancer:
            - list
            - - object
              - ingress:
                - list
                - - object
                  - {hostname: string, ip: string}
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
resource_schemas kubernetes_ingress:
  version: 1
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      status:
        type:
        - list
        - - object
          - load_balancer:
            - list
            - - object
              - ingress:
                - list
                - - object
                  - {hostname: string, ip: string}
        computed: true
      wait_for_load_balancer: {type: bool, optional: true}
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
      spec:
        nesting_mode: list
        block:
          attributes:
            ingress_class_name: {type: string, optional: true}
          block_types:
            backend:
              nesting_mode: list
              block:
                attributes:
                  service_name: {type: string, optional: true}
                  service_port: {type: string, optional: true, computed: true}
              max_items: 1
            rule:
              nesting_mode: list
              block:
                attributes:
                  host: {type: string, optional: true}
                block_types:
                  http:
                    nesting_mode: list
                    block:
                      block_types:
                        path:
                          nesting_mode: list
                          block:
                            attributes:
                              path: {type: string, optional: true}
                            block_types:
                              backend:
                                nesting_mode: list
                                block:
                                  attributes:
                                    service_name: {type: string, optional: true}
                                    service_port: {type: string, optional: true, computed: true}
                                max_items: 1
                          min_items: 1
                    min_items: 1
                    max_items: 1
            tls:
              nesting_mode: list
              block:
                attributes:
                  hosts:
                    type: [list, string]
                    optional: true
                  secret_name: {type: string, optional: true}
        min_items: 1
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
