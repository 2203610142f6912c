data_source_schemas kubernetes_deployment_v1: null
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
    ignore_annotations:
      type: [list, string]
      optional: true
    ignore_labels:
      type: [list, string]
      optional: true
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
    experiments:
      nesting_mode: list
      block:
        attributes:
          manifest_resource: {type: bool, deprecated: true, optional: true}
resource_schemas aws_ecr_repository: null
resource_schemas kubernetes_deployment_v1:
  version: 1
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      wait_for_rollout: {type: bool, optional: true}
    block_types:
      metadata: &id001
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
            min_ready_seconds: {type: number, optional: true}
            paused: {type: bool, optional: true}
            progress_deadline_seconds: {type: number, optional: true}
            replicas: {type: string, optional: true, computed: true}
            revision_history_limit: {type: number, optional: true}
          block_types:
            selector: &id011
              nesting_mode: list
              block: &id003
                attributes:
                  match_labels:
                    type: [map, string]
                    optional: true
                block_types:
                  match_expressions:
                    nesting_mode: list
                    block:
                      attributes:
                        key: {type: string, optional: true}
                        operator: {type: string, optional: true}
                        values:
                          type: [set, string]
                          optional: true
              max_items: 1
            strategy:
              nesting_mode: list
              block:
                attributes:
                  type: {type: string, optional: true}
                block_types:
                  rolling_update:
                    nesting_mode: list
                    block:
                      attributes:
                        max_surge: {type: string, optional: true}
                        max_unavailable: {type: string, optional: true}
                    max_items: 1
              max_items: 1
            template:
              nesting_mode: list
              block:
                block_types:
                  metadata: *id001
                  spec:
                    nesting_mode: list
                    block:
                      attributes:
                        active_deadline_seconds: {type: number, optional: true}
                        automount_service_account_token: {type: bool, optional: true}
                        dns_policy: {type: string, optional: true}
                        enable_service_links: {type: bool, optional: true}
                        host_ipc: {type: bool, optional: true}
                        host_network: {type: bool, optional: true}
                        host_pid: {type: bool, optional: true}
                        hostname: {type: string, optional: true, computed: true}
                        node_name: {type: string, optional: true, computed: true}
                        node_selector:
                          type: [map, string]
                          optional: true
                        priority_class_name: {type: string, optional: true}
                        restart_policy: {type: string, optional: true}
                        runtime_class_name: {type: string, optional: true}
                        scheduler_name: {type: string, optional: true, computed: true}
                        service_account_name: {type: string, optional: true, computed: true}
                        share_process_namespace: {type: bool, optional: true}
                        subdomain: {type: string, optional: true}
                        termination_grace_period_seconds: {type: number, optional: true}
                      block_types:
                        affinity:
                          nesting_mode: list
                          block:
                            block_types:
                              node_affinity:
                                nesting_mode: list
                                block:
                                  block_types:
                                    preferred_during_scheduling_ignored_during_execution:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          weight: {type: number, required: true}
                                        block_types:
                                          preference:
                                            nesting_mode: list
                                            block: &id002
                                              block_types:
                                                match_expressions:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      key: {type: string, optional: true}
                                                      operator: {type: string, optional: true}
                                                      values:
                                                        type: [set, string]
                                                        optional: true
                                                match_fields:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      key: {type: string, required: true}
                                                      operator: {type: string, required: true}
                                                      values:
                                                        type: [set, string]
                                                        optional: true
                                            min_items: 1
                                            max_items: 1
                                    required_during_scheduling_ignored_during_execution:
                                      nesting_mode: list
                                      block:
                                        block_types:
                                          node_selector_term:
                                            nesting_mode: list
                                            block: *id002
                                      max_items: 1
                                max_items: 1
                              pod_affinity: &id006
                                nesting_mode: list
                                block:
                                  block_types:
                                    preferred_during_scheduling_ignored_during_execution:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          weight: {type: number, required: true}
                                        block_types:
                                          pod_affinity_term:
                                            nesting_mode: list
                                            block: &id005
                                              attributes:
                                                namespaces:
                                                  type: [set, string]
                                                  optional: true
                                                topology_key: {type: string, required: true}
                                              block_types:
                                                label_selector: &id004
                                                  nesting_mode: list
                                                  block: *id003
                                                namespace_selector: *id004
                                            min_items: 1
                                            max_items: 1
                                    required_during_scheduling_ignored_during_execution:
                                      nesting_mode: list
                                      block: *id005
                                max_items: 1
                              pod_anti_affinity: *id006
                          max_items: 1
                        container: &id010
                          nesting_mode: list
                          block:
                            attributes:
                              args:
                                type: [list, string]
                                optional: true
                              command:
                                type: [list, string]
                                optional: true
                              image: {type: string, optional: true}
                              image_pull_policy: {type: string, optional: true, computed: true}
                              name: {type: string, required: true}
                              stdin: {type: bool, optional: true}
                              stdin_once: {type: bool, optional: true}
                              termination_message_path: {type: string, optional: true}
                              termination_message_policy: {type: string, optional: true, computed: true}
                              tty: {type: bool, optional: true}
                              working_dir: {type: string, optional: true}
                            block_types:
                              env:
                                nesting_mode: list
                                block:
                                  attributes:
                                    name: {type: string, required: true}
                                    value: {type: string, optional: true}
                                  block_types:
                                    value_from:
                                      nesting_mode: list
                                      block:
                                        block_types:
                                          config_map_key_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                key: {type: string, optional: true}
                                                name: {type: string, optional: true}
                                                optional: {type: bool, optional: true}
                                            max_items: 1
                                          field_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                api_version: {type: string, optional: true}
                                                field_path: {type: string, optional: true}
                                            max_items: 1
                                          resource_field_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                container_name: {type: string, optional: true}
                                                divisor: {type: string, optional: true}
                                                resource: {type: string, required: true}
                                            max_items: 1
                                          secret_key_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                key: {type: string, optional: true}
                                                name: {type: string, optional: true}
                                                optional: {type: bool, optional: true}
                                            max_items: 1
                                      max_items: 1
                              env_from:
                                nesting_mode: list
                                block:
                                  attributes:
                                    prefix: {type: string, optional: true}
                                  block_types:
                                    config_map_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, required: true}
                                          optional: {type: bool, optional: true}
                                      max_items: 1
                                    secret_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, required: true}
                                          optional: {type: bool, optional: true}
                                      max_items: 1
                              lifecycle:
                                nesting_mode: list
                                block:
                                  block_types:
                                    post_start: &id007
                                      nesting_mode: list
                                      block:
                                        block_types:
                                          exec:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                command:
                                                  type: [list, string]
                                                  optional: true
                                            max_items: 1
                                          http_get: &id008
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                host: {type: string, optional: true}
                                                path: {type: string, optional: true}
                                                port: {type: string, optional: true}
                                                scheme: {type: string, optional: true}
                                              block_types:
                                                http_header:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      name: {type: string, optional: true}
                                                      value: {type: string, optional: true}
                                            max_items: 1
                                          tcp_socket:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                port: {type: string, required: true}
                                    pre_stop: *id007
                                max_items: 1
                              liveness_probe: &id009
                                nesting_mode: list
                                block:
                                  attributes:
                                    failure_threshold: {type: number, optional: true}
                                    initial_delay_seconds: {type: number, optional: true}
                                    period_seconds: {type: number, optional: true}
                                    success_threshold: {type: number, optional: true}
                                    timeout_seconds: {type: number, optional: true}
                                  block_types:
                                    exec:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          command:
                                            type: [list, string]
                                            optional: true
                                      max_items: 1
                                    grpc:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          port: {type: number, required: true}
                                          service: {type: string, optional: true}
                                    http_get: *id008
                                    tcp_socket:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          port: {type: string, required: true}
                                max_items: 1
                              port:
                                nesting_mode: list
                                block:
                                  attributes:
                                    container_port: {type: number, required: true}
                                    host_ip: {type: string, optional: true}
                                    host_port: {type: number, optional: true}
                                    name: {type: string, optional: true}
                                    protocol: {type: string, optional: true}
                              readiness_probe: *id009
                              resources:
                                nesting_mode: list
                                block:
                                  attributes:
                                    limits:
                                      type: [map, string]
                                      optional: true
                                      computed: true
                                    requests:
                                      type: [map, string]
                                      optional: true
                                      computed: true
                                max_items: 1
                              security_context:
                                nesting_mode: list
                                block:
                                  attributes:
                                    allow_privilege_escalation: {type: bool, optional: true}
                                    privileged: {type: bool, optional: true}
                                    read_only_root_filesystem: {type: bool, optional: true}
                                    run_as_group: {type: string, optional: true}
                                    run_as_non_root: {type: bool, optional: true}
                                    run_as_user: {type: string, optional: true}
                                  block_types:
                                    capabilities:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          add:
                                            type: [list, string]
                                            optional: true
                                          drop:
                                            type: [list, string]
                                            optional: true
                                      max_items: 1
                                    se_linux_options:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          level: {type: string, optional: true}
                                          role: {type: string, optional: true}
                                          type: {type: string, optional: true}
                                          user: {type: string, optional: true}
                                      max_items: 1
                                    seccomp_profile:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          localhost_profile: {type: string, optional: true}
                                          type: {type: string, optional: true}
                                      max_items: 1
                                max_items: 1
                              startup_probe: *id009
                              volume_device:
                                nesting_mode: list
                                block:
                                  attributes:
                                    device_path: {type: string, required: true}
                                    name: {type: string, required: true}
                              volume_mount:
                                nesting_mode: list
                                block:
                                  attributes:
                                    mount_path: {type: string, required: true}
                                    mount_propagation: {type: string, optional: true}
                                    name: {type: string, required: true}
                                    read_only: {type: bool, optional: true}
                                    sub_path: {type: string, optional: true}
                                    sub_path_expr: {type: string, optional: true}
                        dns_config:
                          nesting_mode: list
                          block:
                            attributes:
                              nameservers:
                                type: [list, string]
                                optional: true
                              searches:
                                type: [list, string]
                                optional: true
                            block_types:
                              option:
                                nesting_mode: list
                                block:
                                  attributes:
                                    name: {type: string, required: true}
                                    value: {type: string, optional: true}
                          max_items: 1
                        host_aliases:
                          nesting_mode: list
                          block:
                            attributes:
                              hostnames:
                                type: [list, string]
                                required: true
                              ip: {type: string, required: true}
                        image_pull_secrets:
                          nesting_mode: list
                          block:
                            attributes:
                              name: {type: string, required: true}
                        init_container: *id010
                        os:
                          nesting_mode: list
                          block:
                            attributes:
                              name: {type: string, required: true}
                          max_items: 1
                        readiness_gate:
                          nesting_mode: list
                          block:
                            attributes:
                              condition_type: {type: string, required: true}
                        security_context:
                          nesting_mode: list
                          block:
                            attributes:
                              fs_group: {type: string, optional: true}
                              fs_group_change_policy: {type: string, optional: true}
                              run_as_group: {type: string, optional: true}
                              run_as_non_root: {type: bool, optional: true}
                              run_as_user: {type: string, optional: true}
                              supplemental_groups:
                                type: [set, number]
                                optional: true
                            block_types:
                              se_linux_options:
                                nesting_mode: list
                                block:
                                  attributes:
                                    level: {type: string, optional: true}
                                    role: {type: string, optional: true}
                                    type: {type: string, optional: true}
                                    user: {type: string, optional: true}
                                max_items: 1
                              seccomp_profile:
                                nesting_mode: list
                                block:
                                  attributes:
                                    localhost_profile: {type: string, optional: true}
                                    type: {type: string, optional: true}
                                max_items: 1
                              sysctl:
                                nesting_mode: list
                                block:
                                  attributes:
                                    name: {type: string, required: true}
                                    value: {type: string, required: true}
                              windows_options:
                                nesting_mode: list
                                block:
                                  attributes:
                                    gmsa_credential_spec: {type: string, optional: true}
                                    gmsa_credential_spec_name: {type: string, optional: true}
                                    host_process: {type: bool, optional: true}
                                    run_as_username: {type: string, optional: true}
                                max_items: 1
                          max_items: 1
                        toleration:
                          nesting_mode: list
                          block:
                            attributes:
                              effect: {type: string, optional: true}
                              key: {type: string, optional: true}
                              operator: {type: string, optional: true}
                              toleration_seconds: {type: string, optional: true}
                              value: {type: string, optional: true}
                        topology_spread_constraint:
                          nesting_mode: list
                          block:
                            attributes:
                              match_label_keys:
                                type: [set, string]
                                optional: true
                              max_skew: {type: number, optional: true}
                              min_domains: {type: number, optional: true}
                              node_affinity_policy: {type: string, optional: true}
                              node_taints_policy: {type: string, optional: true}
                              topology_key: {type: string, optional: true}
                              when_unsatisfiable: {type: string, optional: true}
                            block_types:
                              label_selector: *id004
                        volume:
                          nesting_mode: list
                          block:
                            attributes:
                              name: {type: string, optional: true}
                            block_types:
                              aws_elastic_block_store:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    partition: {type: number, optional: true}
                                    read_only: {type: bool, optional: true}
                                    volume_id: {type: string, required: true}
                                max_items: 1
                              azure_disk:
                                nesting_mode: list
                                block:
                                  attributes:
                                    caching_mode: {type: string, required: true}
                                    data_disk_uri: {type: string, required: true}
                                    disk_name: {type: string, required: true}
                                    fs_type: {type: string, optional: true}
                                    kind: {type: string, optional: true, computed: true}
                                    read_only: {type: bool, optional: true}
                                max_items: 1
                              azure_file:
                                nesting_mode: list
                                block:
                                  attributes:
                                    read_only: {type: bool, optional: true}
                                    secret_name: {type: string, required: true}
                                    secret_namespace: {type: string, optional: true}
                                    share_name: {type: string, required: true}
                                max_items: 1
                              ceph_fs:
                                nesting_mode: list
                                block:
                                  attributes:
                                    monitors:
                                      type: [set, string]
                                      required: true
                                    path: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                    secret_file: {type: string, optional: true}
                                    user: {type: string, optional: true}
                                  block_types:
                                    secret_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, optional: true}
                                          namespace: {type: string, optional: true, computed: true}
                                      max_items: 1
                                max_items: 1
                              cinder:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                    volume_id: {type: string, required: true}
                                max_items: 1
                              config_map:
                                nesting_mode: list
                                block:
                                  attributes:
                                    default_mode: {type: string, optional: true}
                                    name: {type: string, optional: true}
                                    optional: {type: bool, optional: true}
                                  block_types:
                                    items:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          key: {type: string, optional: true}
                                          mode: {type: string, optional: true}
                                          path: {type: string, optional: true}
                                max_items: 1
                              csi:
                                nesting_mode: list
                                block:
                                  attributes:
                                    driver: {type: string, required: true}
                                    fs_type: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                    volume_attributes:
                                      type: [map, string]
                                      optional: true
                                  block_types:
                                    node_publish_secret_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, optional: true}
                                      max_items: 1
                                max_items: 1
                              downward_api:
                                nesting_mode: list
                                block:
                                  attributes:
                                    default_mode: {type: string, optional: true}
                                  block_types:
                                    items:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          mode: {type: string, optional: true}
                                          path: {type: string, required: true}
                                        block_types:
                                          field_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                api_version: {type: string, optional: true}
                                                field_path: {type: string, optional: true}
                                            min_items: 1
                                            max_items: 1
                                          resource_field_ref:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                container_name: {type: string, required: true}
                                                divisor: {type: string, optional: true}
                                                resource: {type: string, required: true}
                                            max_items: 1
                                max_items: 1
                              empty_dir:
                                nesting_mode: list
                                block:
                                  attributes:
                                    medium: {type: string, optional: true}
                                    size_limit: {type: string, optional: true}
                                max_items: 1
                              ephemeral:
                                nesting_mode: list
                                block:
                                  block_types:
                                    volume_claim_template:
                                      nesting_mode: list
                                      block:
                                        block_types:
                                          metadata:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                annotations:
                                                  type: [map, string]
                                                  optional: true
                                                labels:
                                                  type: [map, string]
                                                  optional: true
                                            max_items: 1
                                          spec:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                access_modes:
                                                  type: [set, string]
                                                  required: true
                                                storage_class_name: {type: string, optional: true, computed: true}
                                                volume_mode: {type: string, optional: true, computed: true}
                                                volume_name: {type: string, optional: true, computed: true}
                                              block_types:
                                                resources:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      limits:
                                                        type: [map, string]
                                                        optional: true
                                                      requests:
                                                        type: [map, string]
                                                        optional: true
                                                  min_items: 1
                                                  max_items: 1
                                                selector: *id011
                                            min_items: 1
                                            max_items: 1
                                      min_items: 1
                                      max_items: 1
                                max_items: 1
                              fc:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    lun: {type: number, required: true}
                                    read_only: {type: bool, optional: true}
                                    target_ww_ns:
                                      type: [set, string]
                                      required: true
                                max_items: 1
                              flex_volume:
                                nesting_mode: list
                                block:
                                  attributes:
                                    driver: {type: string, required: true}
                                    fs_type: {type: string, optional: true}
                                    options:
                                      type: [map, string]
                                      optional: true
                                    read_only: {type: bool, optional: true}
                                  block_types:
                                    secret_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, optional: true}
                                          namespace: {type: string, optional: true, computed: true}
                                      max_items: 1
                                max_items: 1
                              flocker:
                                nesting_mode: list
                                block:
                                  attributes:
                                    dataset_name: {type: string, optional: true}
                                    dataset_uuid: {type: string, optional: true}
                                max_items: 1
                              gce_persistent_disk:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    partition: {type: number, optional: true}
                                    pd_name: {type: string, required: true}
                                    read_only: {type: bool, optional: true}
                                max_items: 1
                              git_repo:
                                nesting_mode: list
                                block:
                                  attributes:
                                    directory: {type: string, optional: true}
                                    repository: {type: string, optional: true}
                                    revision: {type: string, optional: true}
                                max_items: 1
                              glusterfs:
                                nesting_mode: list
                                block:
                                  attributes:
                                    endpoints_name: {type: string, required: true}
                                    path: {type: string, required: true}
                                    read_only: {type: bool, optional: true}
                                max_items: 1
                              host_path:
                                nesting_mode: list
                                block:
                                  attributes:
                                    path: {type: string, optional: true}
                                    type: {type: string, optional: true}
                                max_items: 1
                              iscsi:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    iqn: {type: string, required: true}
                                    iscsi_interface: {type: string, optional: true}
                                    lun: {type: number, optional: true}
                                    read_only: {type: bool, optional: true}
                                    target_portal: {type: string, required: true}
                                max_items: 1
                              local:
                                nesting_mode: list
                                block:
                                  attributes:
                                    path: {type: string, optional: true}
                                max_items: 1
                              nfs:
                                nesting_mode: list
                                block:
                                  attributes:
                                    path: {type: string, required: true}
                                    read_only: {type: bool, optional: true}
                                    server: {type: string, required: true}
                                max_items: 1
                              persistent_volume_claim:
                                nesting_mode: list
                                block:
                                  attributes:
                                    claim_name: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                max_items: 1
                              photon_persistent_disk:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    pd_id: {type: string, required: true}
                                max_items: 1
                              projected:
                                nesting_mode: list
                                block:
                                  attributes:
                                    default_mode: {type: string, optional: true}
                                  block_types:
                                    sources:
                                      nesting_mode: list
                                      block:
                                        block_types:
                                          config_map: &id012
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                name: {type: string, optional: true}
                                                optional: {type: bool, optional: true}
                                              block_types:
                                                items:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      key: {type: string, optional: true}
                                                      mode: {type: string, optional: true}
                                                      path: {type: string, optional: true}
                                          downward_api:
                                            nesting_mode: list
                                            block:
                                              block_types:
                                                items:
                                                  nesting_mode: list
                                                  block:
                                                    attributes:
                                                      mode: {type: string, optional: true}
                                                      path: {type: string, required: true}
                                                    block_types:
                                                      field_ref:
                                                        nesting_mode: list
                                                        block:
                                                          attributes:
                                                            api_version: {type: string, optional: true}
                                                            field_path: {type: string, optional: true}
                                                        max_items: 1
                                                      resource_field_ref:
                                                        nesting_mode: list
                                                        block:
                                                          attributes:
                                                            container_name: {type: string, required: true}
                                                            divisor: {type: string, optional: true}
                                                            resource: {type: string, required: true}
                                                        max_items: 1
                                            max_items: 1
                                          secret: *id012
                                          service_account_token:
                                            nesting_mode: list
                                            block:
                                              attributes:
                                                audience: {type: string, optional: true}
                                                expiration_seconds: {type: number, optional: true}
                                                path: {type: string, required: true}
                                            max_items: 1
                                      min_items: 1
                              quobyte:
                                nesting_mode: list
                                block:
                                  attributes:
                                    group: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                    registry: {type: string, required: true}
                                    user: {type: string, optional: true}
                                    volume: {type: string, required: true}
                                max_items: 1
                              rbd:
                                nesting_mode: list
                                block:
                                  attributes:
                                    ceph_monitors:
                                      type: [set, string]
                                      required: true
                                    fs_type: {type: string, optional: true}
                                    keyring: {type: string, optional: true, computed: true}
                                    rados_user: {type: string, optional: true}
                                    rbd_image: {type: string, required: true}
                                    rbd_pool: {type: string, optional: true}
                                    read_only: {type: bool, optional: true}
                                  block_types:
                                    secret_ref:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          name: {type: string, optional: true}
                                          namespace: {type: string, optional: true, computed: true}
                                      max_items: 1
                                max_items: 1
                              secret:
                                nesting_mode: list
                                block:
                                  attributes:
                                    default_mode: {type: string, optional: true}
                                    optional: {type: bool, optional: true}
                                    secret_name: {type: string, optional: true}
                                  block_types:
                                    items:
                                      nesting_mode: list
                                      block:
                                        attributes:
                                          key: {type: string, optional: true}
                                          mode: {type: string, optional: true}
                                          path: {type: string, optional: true}
                                max_items: 1
                              vsphere_volume:
                                nesting_mode: list
                                block:
                                  attributes:
                                    fs_type: {type: string, optional: true}
                                    volume_path: {type: string, required: true}
                                max_items: 1
                    min_items: 1
                    max_items: 1
              min_items: 1
              max_items: 1
        min_items: 1
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, functions, resource_identity_schemas]
