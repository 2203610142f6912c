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
