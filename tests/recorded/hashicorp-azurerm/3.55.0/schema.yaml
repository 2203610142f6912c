data_source_schemas azurerm_kubernetes_cluster:
  version: 0
  block:
    attributes:
      aci_connector_linux:
        type:
        - list
        - - object
          - {subnet_name: string}
        computed: true
      agent_pool_profile:
        type:
        - list
        - - object
          - count: number
            enable_auto_scaling: bool
            enable_node_public_ip: bool
            max_count: number
            max_pods: number
            min_count: number
            name: string
            node_labels: [map, string]
            node_public_ip_prefix_id: string
            node_taints: [list, string]
            orchestrator_version: string
            os_disk_size_gb: number
            os_type: string
            tags: [map, string]
            type: string
            upgrade_settings:
            - list
            - - object
              - {max_surge: string}
            vm_size: string
            vnet_subnet_id: string
            zones: [list, string]
        computed: true
      api_server_authorized_ip_ranges:
        type: [set, string]
        computed: true
      azure_active_directory_role_based_access_control:
        type:
        - list
        - - object
          - admin_group_object_ids: [list, string]
            azure_rbac_enabled: bool
            client_app_id: string
            managed: bool
            server_app_id: string
            tenant_id: string
        computed: true
      azure_policy_enabled: {type: bool, computed: true}
      disk_encryption_set_id: {type: string, computed: true}
      dns_prefix: {type: string, computed: true}
      fqdn: {type: string, computed: true}
      http_application_routing_enabled: {type: bool, computed: true}
      http_application_routing_zone_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      identity:
        type:
        - list
        - - object
          - identity_ids: [list, string]
            principal_id: string
            tenant_id: string
            type: string
        computed: true
      ingress_application_gateway:
        type:
        - list
        - - object
          - effective_gateway_id: string
            gateway_id: string
            gateway_name: string
            ingress_application_gateway_identity:
            - list
            - - object
              - {client_id: string, object_id: string, user_assigned_identity_id: string}
            subnet_cidr: string
            subnet_id: string
        computed: true
      key_management_service:
        type:
        - list
        - - object
          - {key_vault_key_id: string, key_vault_network_access: string}
        computed: true
      key_vault_secrets_provider:
        type:
        - list
        - - object
          - secret_identity:
            - list
            - - object
              - {client_id: string, object_id: string, user_assigned_identity_id: string}
            secret_rotation_enabled: bool
            secret_rotation_interval: string
        computed: true
      kube_admin_config:
        type:
        - list
        - - object
          - {client_certificate: string, client_key: string, cluster_ca_certificate: string, host: string, password: string, username: string}
        computed: true
        sensitive: true
      kube_admin_config_raw: {type: string, computed: true, sensitive: true}
      kube_config:
        type:
        - list
        - - object
          - {client_certificate: string, client_key: string, cluster_ca_certificate: string, host: string, password: string, username: string}
        computed: true
        sensitive: true
      kube_config_raw: {type: string, computed: true, sensitive: true}
      kubelet_identity:
        type:
        - list
        - - object
          - {client_id: string, object_id: string, user_assigned_identity_id: string}
        computed: true
      kubernetes_version: {type: string, computed: true}
      linux_profile:
        type:
        - list
        - - object
          - admin_username: string
            ssh_key:
            - list
            - - object
              - {key_data: string}
        computed: true
      location: {type: string, computed: true}
      microsoft_defender:
        type:
        - list
        - - object
          - {log_analytics_workspace_id: string}
        computed: true
      name: {type: string, required: true}
      network_profile:
        type:
        - list
        - - object
          - {dns_service_ip: string, docker_bridge_cidr: string, load_balancer_sku: string, network_plugin: string, network_policy: string, pod_cidr: string, service_cidr: string}
        computed: true
      node_resource_group: {type: string, computed: true}
      node_resource_group_id: {type: string, computed: true}
      oidc_issuer_enabled: {type: bool, computed: true}
      oidc_issuer_url: {type: string, computed: true}
      oms_agent:
        type:
        - list
        - - object
          - log_analytics_workspace_id: string
            msi_auth_for_monitoring_enabled: bool
            oms_agent_identity:
            - list
            - - object
              - {client_id: string, object_id: string, user_assigned_identity_id: string}
        computed: true
      open_service_mesh_enabled: {type: bool, computed: true}
      private_cluster_enabled: {type: bool, computed: true}
      private_fqdn: {type: string, computed: true}
      resource_group_name: {type: string, required: true}
      role_based_access_control_enabled: {type: bool, computed: true}
      service_principal:
        type:
        - list
        - - object
          - {client_id: string}
        computed: true
      storage_profile:
        type:
        - list
        - - object
          - {blob_driver_enabled: bool, disk_driver_enabled: bool, disk_driver_version: string, file_driver_enabled: bool, snapshot_controller_enabled: bool}
        computed: true
      tags:
        type: [map, string]
        computed: true
      windows_profile:
        type:
        - list
        - - object
          - {admin_username: string}
        computed: true
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
provider block:
  attributes:
    auxiliary_tenant_ids:
      type: [list, string]
      optional: true
    client_certificate: {type: string, optional: true}
    client_certificate_password: {type: string, optional: true}
    client_certificate_path: {type: string, optional: true}
    client_id: {type: string, optional: true}
    client_secret: {type: string, optional: true}
    disable_correlation_request_id: {type: bool, optional: true}
    disable_terraform_partner_id: {type: bool, optional: true}
    environment: {type: string, optional: true}
    metadata_host: {type: string, optional: true}
    msi_endpoint: {type: string, optional: true}
    oidc_request_token: {type: string, optional: true}
    oidc_request_url: {type: string, optional: true}
    oidc_token: {type: string, optional: true}
    oidc_token_file_path: {type: string, optional: true}
    partner_id: {type: string, optional: true}
    skip_provider_registration: {type: bool, optional: true}
    storage_use_azuread: {type: bool, optional: true}
    subscription_id: {type: string, optional: true}
    tenant_id: {type: string, optional: true}
    use_cli: {type: bool, optional: true}
    use_msi: {type: bool, optional: true}
    use_oidc: {type: bool, optional: true}
  block_types:
    features:
      nesting_mode: list
      block:
        block_types:
          api_management:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                recover_soft_deleted: {type: bool, optional: true}
            max_items: 1
          app_configuration:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                recover_soft_deleted: {type: bool, optional: true}
            max_items: 1
          application_insights:
            nesting_mode: list
            block:
              attributes:
                disable_generated_rule: {type: bool, optional: true}
            max_items: 1
          cognitive_account:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
            max_items: 1
          key_vault:
            nesting_mode: list
            block:
              attributes:
                purge_soft_delete_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_certificates_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_hardware_security_modules_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_keys_on_destroy: {type: bool, optional: true}
                purge_soft_deleted_secrets_on_destroy: {type: bool, optional: true}
                recover_soft_deleted_certificates: {type: bool, optional: true}
                recover_soft_deleted_key_vaults: {type: bool, optional: true}
                recover_soft_deleted_keys: {type: bool, optional: true}
                recover_soft_deleted_secrets: {type: bool, optional: true}
            max_items: 1
          log_analytics_workspace:
            nesting_mode: list
            block:
              attributes:
                permanently_delete_on_destroy: {type: bool, optional: true}
            max_items: 1
          managed_disk:
            nesting_mode: list
            block:
              attributes:
                expand_without_downtime: {type: bool, optional: true}
            max_items: 1
          network:
            nesting_mode: list
            block:
              attributes:
                relaxed_locking: {type: bool, required: true}
            max_items: 1
          resource_group:
            nesting_mode: list
            block:
              attributes:
                prevent_deletion_if_contains_resources: {type: bool, optional: true}
            max_items: 1
          template_deployment:
            nesting_mode: list
            block:
              attributes:
                delete_nested_items_during_deletion: {type: bool, required: true}
            max_items: 1
          virtual_machine:
            nesting_mode: list
            block:
              attributes:
                delete_os_disk_on_deletion: {type: bool, optional: true}
                graceful_shutdown: {type: bool, optional: true}
                skip_shutdown_and_force_delete: {type: bool, optional: true}
            max_items: 1
          virtual_machine_scale_set:
            nesting_mode: list
            block:
              attributes:
                force_delete: {type: bool, optional: true}
                roll_instances_when_required: {type: bool, required: true}
                scale_to_zero_before_deletion: {type: bool, optional: true}
            max_items: 1
      min_items: 1
      max_items: 1
resource_schemas azurerm_kubernetes_cluster:
  version: 2
  block:
    attributes:
      api_server_authorized_ip_ranges:
        type: [set, string]
        deprecated: true
        optional: true
        computed: true
      automatic_channel_upgrade: {type: string, optional: true}
      azure_policy_enabled: {type: bool, optional: true}
      disk_encryption_set_id: {type: string, optional: true}
      dns_prefix: {type: string, optional: true}
      dns_prefix_private_cluster: {type: string, optional: true}
      edge_zone: {type: string, optional: true}
      enable_pod_security_policy: {type: bool, deprecated: true, optional: true}
      fqdn: {type: string, computed: true}
      http_application_routing_enabled: {type: bool, optional: true}
      http_application_routing_zone_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      image_cleaner_enabled: {type: bool, optional: true}
      image_cleaner_interval_hours: {type: number, optional: true}
      kube_admin_config:
        type:
        - list
        - - object
          - {client_certificate: string, client_key: string, cluster_ca_certificate: string, host: string, password: string, username: string}
        computed: true
        sensitive: true
      kube_admin_config_raw: {type: string, computed: true, sensitive: true}
      kube_config:
        type:
        - list
        - - object
          - {client_certificate: string, client_key: string, cluster_ca_certificate: string, host: string, password: string, username: string}
        computed: true
        sensitive: true
      kube_config_raw: {type: string, computed: true, sensitive: true}
      kubernetes_version: {type: string, optional: true, computed: true}
      local_account_disabled: {type: bool, optional: true}
      location: {type: string, required: true}
      name: {type: string, required: true}
      node_resource_group: {type: string, optional: true, computed: true}
      node_resource_group_id: {type: string, computed: true}
      oidc_issuer_enabled: {type: bool, optional: true}
      oidc_issuer_url: {type: string, computed: true}
      open_service_mesh_enabled: {type: bool, optional: true}
      portal_fqdn: {type: string, computed: true}
      private_cluster_enabled: {type: bool, optional: true}
      private_cluster_public_fqdn_enabled: {type: bool, optional: true}
      private_dns_zone_id: {type: string, optional: true, computed: true}
      private_fqdn: {type: string, computed: true}
      public_network_access_enabled: {type: bool, optional: true}
      resource_group_name: {type: string, required: true}
      role_based_access_control_enabled: {type: bool, optional: true}
      run_command_enabled: {type: bool, optional: true}
      sku_tier: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
      workload_identity_enabled: {type: bool, optional: true}
    block_types:
      aci_connector_linux:
        nesting_mode: list
        block:
          attributes:
            connector_identity:
              type:
              - list
              - - object
                - {client_id: string, object_id: string, user_assigned_identity_id: string}
              computed: true
            subnet_name: {type: string, required: true}
        max_items: 1
      api_server_access_profile:
        nesting_mode: list
        block:
          attributes:
            authorized_ip_ranges:
              type: [set, string]
              optional: true
              computed: true
            subnet_id: {type: string, optional: true}
            vnet_integration_enabled: {type: bool, optional: true}
        max_items: 1
      auto_scaler_profile:
        nesting_mode: list
        block:
          attributes:
            balance_similar_node_groups: {type: bool, optional: true}
            empty_bulk_delete_max: {type: string, optional: true, computed: true}
            expander: {type: string, optional: true}
            max_graceful_termination_sec: {type: string, optional: true, computed: true}
            max_node_provisioning_time: {type: string, optional: true}
            max_unready_nodes: {type: number, optional: true}
            max_unready_percentage: {type: number, optional: true}
            new_pod_scale_up_delay: {type: string, optional: true, computed: true}
            scale_down_delay_after_add: {type: string, optional: true, computed: true}
            scale_down_delay_after_delete: {type: string, optional: true, computed: true}
            scale_down_delay_after_failure: {type: string, optional: true, computed: true}
            scale_down_unneeded: {type: string, optional: true, computed: true}
            scale_down_unready: {type: string, optional: true, computed: true}
            scale_down_utilization_threshold: {type: string, optional: true, computed: true}
            scan_interval: {type: string, optional: true, computed: true}
            skip_nodes_with_local_storage: {type: bool, optional: true}
            skip_nodes_with_system_pods: {type: bool, optional: true}
        max_items: 1
      azure_active_directory_role_based_access_control:
        nesting_mode: list
        block:
          attributes:
            admin_group_object_ids:
              type: [list, string]
              optional: true
            azure_rbac_enabled: {type: bool, optional: true}
            client_app_id: {type: string, optional: true}
            managed: {type: bool, optional: true}
            server_app_id: {type: string, optional: true}
            server_app_secret: {type: string, optional: true, sensitive: true}
            tenant_id: {type: string, optional: true, computed: true}
        max_items: 1
      confidential_computing:
        nesting_mode: list
        block:
          attributes:
            sgx_quote_helper_enabled: {type: bool, required: true}
        max_items: 1
      default_node_pool:
        nesting_mode: list
        block:
          attributes:
            capacity_reservation_group_id: {type: string, optional: true}
            custom_ca_trust_enabled: {type: bool, optional: true}
            enable_auto_scaling: {type: bool, optional: true}
            enable_host_encryption: {type: bool, optional: true}
            enable_node_public_ip: {type: bool, optional: true}
            fips_enabled: {type: bool, optional: true}
            host_group_id: {type: string, optional: true}
            kubelet_disk_type: {type: string, optional: true, computed: true}
            max_count: {type: number, optional: true}
            max_pods: {type: number, optional: true, computed: true}
            message_of_the_day: {type: string, optional: true}
            min_count: {type: number, optional: true}
            name: {type: string, required: true}
            node_count: {type: number, optional: true, computed: true}
            node_labels:
              type: [map, string]
              optional: true
              computed: true
            node_public_ip_prefix_id: {type: string, optional: true}
            node_taints:
              type: [list, string]
              optional: true
            only_critical_addons_enabled: {type: bool, optional: true}
            orchestrator_version: {type: string, optional: true, computed: true}
            os_disk_size_gb: {type: number, optional: true, computed: true}
            os_disk_type: {type: string, optional: true}
            os_sku: {type: string, optional: true, computed: true}
            pod_subnet_id: {type: string, optional: true}
            proximity_placement_group_id: {type: string, optional: true}
            scale_down_mode: {type: string, optional: true}
            tags:
              type: [map, string]
              optional: true
            temporary_name_for_rotation: {type: string, optional: true}
            type: {type: string, optional: true}
            ultra_ssd_enabled: {type: bool, optional: true}
            vm_size: {type: string, required: true}
            vnet_subnet_id: {type: string, optional: true}
            workload_runtime: {type: string, optional: true, computed: true}
            zones:
              type: [set, string]
              optional: true
          block_types:
            kubelet_config:
              nesting_mode: list
              block:
                attributes:
                  allowed_unsafe_sysctls:
                    type: [set, string]
                    optional: true
                  container_log_max_line: {type: number, optional: true}
                  container_log_max_size_mb: {type: number, optional: true}
                  cpu_cfs_quota_enabled: {type: bool, optional: true}
                  cpu_cfs_quota_period: {type: string, optional: true}
                  cpu_manager_policy: {type: string, optional: true}
                  image_gc_high_threshold: {type: number, optional: true}
                  image_gc_low_threshold: {type: number, optional: true}
                  pod_max_pid: {type: number, optional: true}
                  topology_manager_policy: {type: string, optional: true}
              max_items: 1
            linux_os_config:
              nesting_mode: list
              block:
                attributes:
                  swap_file_size_mb: {type: number, optional: true}
                  transparent_huge_page_defrag: {type: string, optional: true}
                  transparent_huge_page_enabled: {type: string, optional: true}
                block_types:
                  sysctl_config:
                    nesting_mode: list
                    block:
                      attributes:
                        fs_aio_max_nr: {type: number, optional: true}
                        fs_file_max: {type: number, optional: true}
                        fs_inotify_max_user_watches: {type: number, optional: true}
                        fs_nr_open: {type: number, optional: true}
                        kernel_threads_max: {type: number, optional: true}
                        net_core_netdev_max_backlog: {type: number, optional: true}
                        net_core_optmem_max: {type: number, optional: true}
                        net_core_rmem_default: {type: number, optional: true}
                        net_core_rmem_max: {type: number, optional: true}
                        net_core_somaxconn: {type: number, optional: true}
                        net_core_wmem_default: {type: number, optional: true}
                        net_core_wmem_max: {type: number, optional: true}
                        net_ipv4_ip_local_port_range_max: {type: number, optional: true}
                        net_ipv4_ip_local_port_range_min: {type: number, optional: true}
                        net_ipv4_neigh_default_gc_thresh1: {type: number, optional: true}
                        net_ipv4_neigh_default_gc_thresh2: {type: number, optional: true}
                        net_ipv4_neigh_default_gc_thresh3: {type: number, optional: true}
                        net_ipv4_tcp_fin_timeout: {type: number, optional: true}
                        net_ipv4_tcp_keepalive_intvl: {type: number, optional: true}
                        net_ipv4_tcp_keepalive_probes: {type: number, optional: true}
                        net_ipv4_tcp_keepalive_time: {type: number, optional: true}
                        net_ipv4_tcp_max_syn_backlog: {type: number, optional: true}
                        net_ipv4_tcp_max_tw_buckets: {type: number, optional: true}
                        net_ipv4_tcp_tw_reuse: {type: bool, optional: true}
                        net_netfilter_nf_conntrack_buckets: {type: number, optional: true}
                        net_netfilter_nf_conntrack_max: {type: number, optional: true}
                        vm_max_map_count: {type: number, optional: true}
                        vm_swappiness: {type: number, optional: true}
                        vm_vfs_cache_pressure: {type: number, optional: true}
                    max_items: 1
              max_items: 1
            node_network_profile:
              nesting_mode: list
              block:
                attributes:
                  node_public_ip_tags:
                    type: [map, string]
                    optional: true
              max_items: 1
            upgrade_settings:
              nesting_mode: list
              block:
                attributes:
                  max_surge: {type: string, required: true}
              max_items: 1
        min_items: 1
        max_items: 1
      http_proxy_config:
        nesting_mode: list
        block:
          attributes:
            http_proxy: {type: string, optional: true}
            https_proxy: {type: string, optional: true}
            no_proxy:
              type: [set, string]
              optional: true
            trusted_ca: {type: string, optional: true, sensitive: true}
        max_items: 1
      identity:
        nesting_mode: list
        block:
          attributes:
            identity_ids:
              type: [set, string]
              optional: true
            principal_id: {type: string, computed: true}
            tenant_id: {type: string, computed: true}
            type: {type: string, required: true}
        max_items: 1
      ingress_application_gateway:
        nesting_mode: list
        block:
          attributes:
            effective_gateway_id: {type: string, computed: true}
            gateway_id: {type: string, optional: true}
            gateway_name: {type: string, optional: true}
            ingress_application_gateway_identity:
              type:
              - list
              - - object
                - {client_id: string, object_id: string, user_assigned_identity_id: string}
              computed: true
            subnet_cidr: {type: string, optional: true}
            subnet_id: {type: string, optional: true}
        max_items: 1
      key_management_service:
        nesting_mode: list
        block:
          attributes:
            key_vault_key_id: {type: string, required: true}
            key_vault_network_access: {type: string, optional: true}
        max_items: 1
      key_vault_secrets_provider:
        nesting_mode: list
        block:
          attributes:
            secret_identity:
              type:
              - list
              - - object
                - {client_id: string, object_id: string, user_assigned_identity_id: string}
              computed: true
            secret_rotation_enabled: {type: bool, optional: true}
            secret_rotation_interval: {type: string, optional: true}
        max_items: 1
      kubelet_identity:
        nesting_mode: list
        block:
          attributes:
            client_id: {type: string, optional: true, computed: true}
            object_id: {type: string, optional: true, computed: true}
            user_assigned_identity_id: {type: string, optional: true, computed: true}
        max_items: 1
      linux_profile:
        nesting_mode: list
        block:
          attributes:
            admin_username: {type: string, required: true}
          block_types:
            ssh_key:
              nesting_mode: list
              block:
                attributes:
                  key_data: {type: string, required: true}
              min_items: 1
              max_items: 1
        max_items: 1
      maintenance_window:
        nesting_mode: list
        block:
          block_types:
            allowed:
              nesting_mode: set
              block:
                attributes:
                  day: {type: string, required: true}
                  hours:
                    type: [set, number]
                    required: true
            not_allowed:
              nesting_mode: set
              block:
                attributes:
                  end: {type: string, required: true}
                  start: {type: string, required: true}
        max_items: 1
      microsoft_defender:
        nesting_mode: list
        block:
          attributes:
            log_analytics_workspace_id: {type: string, required: true}
        max_items: 1
      monitor_metrics:
        nesting_mode: list
        block:
          attributes:
            annotations_allowed: {type: string, optional: true}
            labels_allowed: {type: string, optional: true}
        max_items: 1
      network_profile:
        nesting_mode: list
        block:
          attributes:
            dns_service_ip: {type: string, optional: true, computed: true}
            docker_bridge_cidr: {type: string, deprecated: true, optional: true, computed: true}
            ebpf_data_plane: {type: string, optional: true}
            ip_versions:
              type: [list, string]
              optional: true
              computed: true
            load_balancer_sku: {type: string, optional: true}
            network_mode: {type: string, optional: true, computed: true}
            network_plugin: {type: string, required: true}
            network_plugin_mode: {type: string, optional: true}
            network_policy: {type: string, optional: true, computed: true}
            outbound_type: {type: string, optional: true}
            pod_cidr: {type: string, optional: true, computed: true}
            pod_cidrs:
              type: [list, string]
              optional: true
              computed: true
            service_cidr: {type: string, optional: true, computed: true}
            service_cidrs:
              type: [list, string]
              optional: true
              computed: true
          block_types:
            load_balancer_profile:
              nesting_mode: list
              block:
                attributes:
                  effective_outbound_ips:
                    type: [set, string]
                    computed: true
                  idle_timeout_in_minutes: {type: number, optional: true}
                  managed_outbound_ip_count: {type: number, optional: true, computed: true}
                  managed_outbound_ipv6_count: {type: number, optional: true, computed: true}
                  outbound_ip_address_ids:
                    type: [set, string]
                    optional: true
                    computed: true
                  outbound_ip_prefix_ids:
                    type: [set, string]
                    optional: true
                    computed: true
                  outbound_ports_allocated: {type: number, optional: true}
              max_items: 1
            nat_gateway_profile:
              nesting_mode: list
              block:
                attributes:
                  effective_outbound_ips:
                    type: [set, string]
                    computed: true
                  idle_timeout_in_minutes: {type: number, optional: true}
                  managed_outbound_ip_count: {type: number, optional: true, computed: true}
              max_items: 1
        max_items: 1
      oms_agent:
        nesting_mode: list
        block:
          attributes:
            log_analytics_workspace_id: {type: string, required: true}
            msi_auth_for_monitoring_enabled: {type: bool, optional: true}
            oms_agent_identity:
              type:
              - list
              - - object
                - {client_id: string, object_id: string, user_assigned_identity_id: string}
              computed: true
        max_items: 1
      service_mesh_profile:
        nesting_mode: list
        block:
          attributes:
            mode: {type: string, required: true}
        max_items: 1
      service_principal:
        nesting_mode: list
        block:
          attributes:
            client_id: {type: string, required: true}
            client_secret: {type: string, required: true, sensitive: true}
        max_items: 1
      storage_profile:
        nesting_mode: list
        block:
          attributes:
            blob_driver_enabled: {type: bool, optional: true}
            disk_driver_enabled: {type: bool, optional: true}
            disk_driver_version: {type: string, optional: true}
            file_driver_enabled: {type: bool, optional: true}
            snapshot_controller_enabled: {type: bool, optional: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
      web_app_routing:
        nesting_mode: list
        block:
          attributes:
            dns_zone_id: {type: string, required: true}
        max_items: 1
      windows_profile:
        nesting_mode: list
        block:
          attributes:
            admin_password: {type: string, optional: true, sensitive: true}
            admin_username: {type: string, required: true}
            license: {type: string, optional: true}
          block_types:
            gmsa:
              nesting_mode: list
              block:
                attributes:
                  dns_server: {type: string, required: true}
                  root_domain: {type: string, required: true}
              max_items: 1
        max_items: 1
      workload_autoscaler_profile:
        nesting_mode: list
        block:
          attributes:
            keda_enabled: {type: bool, optional: true}
            vertical_pod_autoscaler_controlled_values: {type: string, computed: true}
            vertical_pod_autoscaler_enabled: {type: bool, optional: true}
            vertical_pod_autoscaler_update_mode: {type: string, computed: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
