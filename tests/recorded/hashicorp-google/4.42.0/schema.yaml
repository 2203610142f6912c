data_source_schemas: [google_access_approval_folder_service_account, google_access_approval_organization_service_account, google_access_approval_project_service_account, google_active_folder, google_app_engine_default_service_account, google_artifact_registry_repository, google_bigquery_default_service_account, google_billing_account, google_client_config, google_client_openid_userinfo, google_cloud_identity_group_memberships, google_cloud_identity_groups, google_cloud_run_locations, google_cloud_run_service, google_cloudfunctions2_function, google_cloudfunctions_function, google_composer_environment, google_composer_image_versions, google_compute_address, google_compute_addresses, google_compute_backend_bucket, google_compute_backend_service, google_compute_default_service_account, google_compute_disk, google_compute_forwarding_rule, google_compute_global_address, google_compute_global_forwarding_rule, google_compute_ha_vpn_gateway, google_compute_health_check, google_compute_image, google_compute_instance, google_compute_instance_group, google_compute_instance_serial_port, google_compute_instance_template, google_compute_lb_ip_ranges, google_compute_network, google_compute_network_endpoint_group, google_compute_node_types, google_compute_region_instance_group, google_compute_region_network_endpoint_group, google_compute_region_ssl_certificate, google_compute_regions, google_compute_resource_policy, google_compute_router, google_compute_router_status, google_compute_snapshot, google_compute_ssl_certificate, google_compute_ssl_policy, google_compute_subnetwork, google_compute_vpn_gateway, google_compute_zones, google_container_aws_versions, google_container_azure_versions, google_container_cluster, google_container_engine_versions, google_container_registry_image, google_container_registry_repository, google_dataproc_metastore_service, google_dns_keys, google_dns_managed_zone, google_dns_record_set, google_folder, google_folder_organization_policy, google_folders, google_game_services_game_server_deployment_rollout, google_iam_policy, google_iam_role, google_iam_testable_permissions, google_iap_client, google_kms_crypto_key, google_kms_crypto_key_version, google_kms_key_ring, google_kms_secret, google_kms_secret_ciphertext, google_monitoring_app_engine_service, google_monitoring_cluster_istio_service, google_monitoring_istio_canonical_service, google_monitoring_mesh_istio_service, google_monitoring_notification_channel, google_monitoring_uptime_check_ips, google_netblock_ip_ranges, google_organization, google_privateca_certificate_authority, google_project, google_project_organization_policy, google_projects, google_pubsub_topic, google_redis_instance, google_secret_manager_secret, google_secret_manager_secret_version, google_service_account, google_service_account_access_token, google_service_account_id_token, google_service_account_jwt, google_service_account_key, google_service_networking_peered_dns_domain, google_sourcerepo_repository, google_spanner_instance, google_sql_backup_run, google_sql_ca_certs, google_sql_database_instance, google_storage_bucket, google_storage_bucket_object, google_storage_bucket_object_content, google_storage_object_signed_url, google_storage_project_service_account, google_storage_transfer_project_service_account, google_tags_tag_key, google_tags_tag_value, google_tpu_tensorflow_versions, google_vpc_access_connector]
data_source_schemas google_pubsub_topic:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      kms_key_name: {type: string, computed: true}
      labels:
        type: [map, string]
        computed: true
      message_retention_duration: {type: string, computed: true}
      message_storage_policy:
        type:
        - list
        - - object
          - allowed_persistence_regions: [list, string]
        computed: true
      name: {type: string, required: true}
      project: {type: string, optional: true}
      schema_settings:
        type:
        - list
        - - object
          - {encoding: string, schema: string}
        computed: true
data_source_schemas google_storage_bucket:
  version: 0
  block:
    attributes:
      cors:
        type:
        - list
        - - object
          - max_age_seconds: number
            method: [list, string]
            origin: [list, string]
            response_header: [list, string]
        computed: true
      custom_placement_config:
        type:
        - list
        - - object
          - data_locations: [set, string]
        computed: true
      default_event_based_hold: {type: bool, computed: true}
      encryption:
        type:
        - list
        - - object
          - {default_kms_key_name: string}
        computed: true
      force_destroy: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        computed: true
      lifecycle_rule:
        type:
        - list
        - - object
          - action:
            - set
            - - object
              - {storage_class: string, type: string}
            condition:
            - set
            - - object
              - age: number
                created_before: string
                custom_time_before: string
                days_since_custom_time: number
                days_since_noncurrent_time: number
                matches_prefix: [list, string]
                matches_storage_class: [list, string]
                matches_suffix: [list, string]
                noncurrent_time_before: string
                num_newer_versions: number
                with_state: string
        computed: true
      location: {type: string, computed: true}
      logging:
        type:
        - list
        - - object
          - {log_bucket: string, log_object_prefix: string}
        computed: true
      name: {type: string, required: true}
      project: {type: string, computed: true}
      public_access_prevention: {type: string, computed: true}
      requester_pays: {type: bool, computed: true}
      retention_policy:
        type:
        - list
        - - object
          - {is_locked: bool, retention_period: number}
        computed: true
      self_link: {type: string, computed: true}
      storage_class: {type: string, computed: true}
      uniform_bucket_level_access: {type: bool, computed: true}
      url: {type: string, computed: true}
      versioning:
        type:
        - list
        - - object
          - {enabled: bool}
        computed: true
      website:
        type:
        - list
        - - object
          - {main_page_suffix: string, not_found_page: string}
        computed: true
provider block:
  attributes:
    access_approval_custom_endpoint: {type: string, optional: true}
    access_context_manager_custom_endpoint: {type: string, optional: true}
    access_token: {type: string, optional: true}
    active_directory_custom_endpoint: {type: string, optional: true}
    apigee_custom_endpoint: {type: string, optional: true}
    apikeys_custom_endpoint: {type: string, optional: true}
    app_engine_custom_endpoint: {type: string, optional: true}
    artifact_registry_custom_endpoint: {type: string, optional: true}
    assured_workloads_custom_endpoint: {type: string, optional: true}
    big_query_custom_endpoint: {type: string, optional: true}
    bigquery_analytics_hub_custom_endpoint: {type: string, optional: true}
    bigquery_connection_custom_endpoint: {type: string, optional: true}
    bigquery_data_transfer_custom_endpoint: {type: string, optional: true}
    bigquery_reservation_custom_endpoint: {type: string, optional: true}
    bigtable_custom_endpoint: {type: string, optional: true}
    billing_custom_endpoint: {type: string, optional: true}
    billing_project: {type: string, optional: true}
    binary_authorization_custom_endpoint: {type: string, optional: true}
    certificate_manager_custom_endpoint: {type: string, optional: true}
    cloud_asset_custom_endpoint: {type: string, optional: true}
    cloud_billing_custom_endpoint: {type: string, optional: true}
    cloud_build_custom_endpoint: {type: string, optional: true}
    cloud_build_worker_pool_custom_endpoint: {type: string, optional: true}
    cloud_functions_custom_endpoint: {type: string, optional: true}
    cloud_identity_custom_endpoint: {type: string, optional: true}
    cloud_ids_custom_endpoint: {type: string, optional: true}
    cloud_iot_custom_endpoint: {type: string, optional: true}
    cloud_resource_manager_custom_endpoint: {type: string, optional: true}
    cloud_run_custom_endpoint: {type: string, optional: true}
    cloud_scheduler_custom_endpoint: {type: string, optional: true}
    cloud_tasks_custom_endpoint: {type: string, optional: true}
    clouddeploy_custom_endpoint: {type: string, optional: true}
    cloudfunctions2_custom_endpoint: {type: string, optional: true}
    composer_custom_endpoint: {type: string, optional: true}
    compute_custom_endpoint: {type: string, optional: true}
    container_analysis_custom_endpoint: {type: string, optional: true}
    container_aws_custom_endpoint: {type: string, optional: true}
    container_azure_custom_endpoint: {type: string, optional: true}
    container_custom_endpoint: {type: string, optional: true}
    credentials: {type: string, optional: true}
    data_catalog_custom_endpoint: {type: string, optional: true}
    data_fusion_custom_endpoint: {type: string, optional: true}
    data_loss_prevention_custom_endpoint: {type: string, optional: true}
    dataflow_custom_endpoint: {type: string, optional: true}
    dataplex_custom_endpoint: {type: string, optional: true}
    dataproc_custom_endpoint: {type: string, optional: true}
    dataproc_metastore_custom_endpoint: {type: string, optional: true}
    datastore_custom_endpoint: {type: string, optional: true}
    datastream_custom_endpoint: {type: string, optional: true}
    deployment_manager_custom_endpoint: {type: string, optional: true}
    dialogflow_custom_endpoint: {type: string, optional: true}
    dialogflow_cx_custom_endpoint: {type: string, optional: true}
    dns_custom_endpoint: {type: string, optional: true}
    document_ai_custom_endpoint: {type: string, optional: true}
    essential_contacts_custom_endpoint: {type: string, optional: true}
    eventarc_custom_endpoint: {type: string, optional: true}
    filestore_custom_endpoint: {type: string, optional: true}
    firebaserules_custom_endpoint: {type: string, optional: true}
    firestore_custom_endpoint: {type: string, optional: true}
    game_services_custom_endpoint: {type: string, optional: true}
    gke_hub_custom_endpoint: {type: string, optional: true}
    healthcare_custom_endpoint: {type: string, optional: true}
    iam_beta_custom_endpoint: {type: string, optional: true}
    iam_credentials_custom_endpoint: {type: string, optional: true}
    iam_custom_endpoint: {type: string, optional: true}
    iap_custom_endpoint: {type: string, optional: true}
    identity_platform_custom_endpoint: {type: string, optional: true}
    impersonate_service_account: {type: string, optional: true}
    impersonate_service_account_delegates:
      type: [list, string]
      optional: true
    kms_custom_endpoint: {type: string, optional: true}
    logging_custom_endpoint: {type: string, optional: true}
    memcache_custom_endpoint: {type: string, optional: true}
    ml_engine_custom_endpoint: {type: string, optional: true}
    monitoring_custom_endpoint: {type: string, optional: true}
    network_connectivity_custom_endpoint: {type: string, optional: true}
    network_management_custom_endpoint: {type: string, optional: true}
    network_services_custom_endpoint: {type: string, optional: true}
    notebooks_custom_endpoint: {type: string, optional: true}
    org_policy_custom_endpoint: {type: string, optional: true}
    os_config_custom_endpoint: {type: string, optional: true}
    os_login_custom_endpoint: {type: string, optional: true}
    privateca_custom_endpoint: {type: string, optional: true}
    project: {type: string, optional: true}
    pubsub_custom_endpoint: {type: string, optional: true}
    pubsub_lite_custom_endpoint: {type: string, optional: true}
    recaptcha_enterprise_custom_endpoint: {type: string, optional: true}
    redis_custom_endpoint: {type: string, optional: true}
    region: {type: string, optional: true}
    request_reason: {type: string, optional: true}
    request_timeout: {type: string, optional: true}
    resource_manager_custom_endpoint: {type: string, optional: true}
    resource_manager_v3_custom_endpoint: {type: string, optional: true}
    scopes:
      type: [list, string]
      optional: true
    secret_manager_custom_endpoint: {type: string, optional: true}
    security_center_custom_endpoint: {type: string, optional: true}
    service_management_custom_endpoint: {type: string, optional: true}
    service_networking_custom_endpoint: {type: string, optional: true}
    service_usage_custom_endpoint: {type: string, optional: true}
    source_repo_custom_endpoint: {type: string, optional: true}
    spanner_custom_endpoint: {type: string, optional: true}
    sql_custom_endpoint: {type: string, optional: true}
    storage_custom_endpoint: {type: string, optional: true}
    storage_transfer_custom_endpoint: {type: string, optional: true}
    tags_custom_endpoint: {type: string, optional: true}
    tpu_custom_endpoint: {type: string, optional: true}
    user_project_override: {type: bool, optional: true}
    vertex_ai_custom_endpoint: {type: string, optional: true}
    vpc_access_custom_endpoint: {type: string, optional: true}
    workflows_custom_endpoint: {type: string, optional: true}
    zone: {type: string, optional: true}
  block_types:
    batching:
      nesting_mode: list
      block:
        attributes:
          enable_batching: {type: bool, optional: true}
          send_after: {type: string, optional: true}
      max_items: 1
resource_schemas: [google_access_context_manager_access_level, google_access_context_manager_access_level_condition, google_access_context_manager_access_levels, google_access_context_manager_access_policy, google_access_context_manager_access_policy_iam_binding, google_access_context_manager_access_policy_iam_member, google_access_context_manager_access_policy_iam_policy, google_access_context_manager_gcp_user_access_binding, google_access_context_manager_service_perimeter, google_access_context_manager_service_perimeter_resource, google_access_context_manager_service_perimeters, google_active_directory_domain, google_active_directory_domain_trust, google_apigee_endpoint_attachment, google_apigee_envgroup, google_apigee_envgroup_attachment, google_apigee_environment, google_apigee_environment_iam_binding, google_apigee_environment_iam_member, google_apigee_environment_iam_policy, google_apigee_instance, google_apigee_instance_attachment, google_apigee_nat_address, google_apigee_organization, google_apikeys_key, google_app_engine_application, google_app_engine_application_url_dispatch_rules, google_app_engine_domain_mapping, google_app_engine_firewall_rule, google_app_engine_flexible_app_version, google_app_engine_service_network_settings, google_app_engine_service_split_traffic, google_app_engine_standard_app_version, google_artifact_registry_repository, google_artifact_registry_repository_iam_binding, google_artifact_registry_repository_iam_member, google_artifact_registry_repository_iam_policy, google_assured_workloads_workload, google_bigquery_analytics_hub_data_exchange, google_bigquery_analytics_hub_data_exchange_iam_binding, google_bigquery_analytics_hub_data_exchange_iam_member, google_bigquery_analytics_hub_data_exchange_iam_policy, google_bigquery_analytics_hub_listing, google_bigquery_analytics_hub_listing_iam_binding, google_bigquery_analytics_hub_listing_iam_member, google_bigquery_analytics_hub_listing_iam_policy, google_bigquery_connection, google_bigquery_connection_iam_binding, google_bigquery_connection_iam_member, google_bigquery_connection_iam_policy, google_bigquery_data_transfer_config, google_bigquery_dataset, google_bigquery_dataset_access, google_bigquery_dataset_iam_binding, google_bigquery_dataset_iam_member, google_bigquery_dataset_iam_policy, google_bigquery_job, google_bigquery_reservation, google_bigquery_reservation_assignment, google_bigquery_routine, google_bigquery_table, google_bigquery_table_iam_binding, google_bigquery_table_iam_member, google_bigquery_table_iam_policy, google_bigtable_app_profile, google_bigtable_gc_policy, google_bigtable_instance, google_bigtable_instance_iam_binding, google_bigtable_instance_iam_member, google_bigtable_instance_iam_policy, google_bigtable_table, google_bigtable_table_iam_binding, google_bigtable_table_iam_member, google_bigtable_table_iam_policy, google_billing_account_iam_binding, google_billing_account_iam_member, google_billing_account_iam_policy, google_billing_budget, google_billing_subaccount, google_binary_authorization_attestor, google_binary_authorization_attestor_iam_binding, google_binary_authorization_attestor_iam_member, google_binary_authorization_attestor_iam_policy, google_binary_authorization_policy, google_certificate_manager_certificate, google_certificate_manager_certificate_map, google_certificate_manager_certificate_map_entry, google_certificate_manager_dns_authorization, google_cloud_asset_folder_feed, google_cloud_asset_organization_feed, google_cloud_asset_project_feed, google_cloud_identity_group, google_cloud_identity_group_membership, google_cloud_ids_endpoint, google_cloud_run_domain_mapping, google_cloud_run_service, google_cloud_run_service_iam_binding, google_cloud_run_service_iam_member, google_cloud_run_service_iam_policy, google_cloud_scheduler_job, google_cloud_tasks_queue, google_cloud_tasks_queue_iam_binding, google_cloud_tasks_queue_iam_member, google_cloud_tasks_queue_iam_policy, google_cloudbuild_trigger, google_cloudbuild_worker_pool, google_clouddeploy_delivery_pipeline, google_clouddeploy_target, google_cloudfunctions2_function, google_cloudfunctions2_function_iam_binding, google_cloudfunctions2_function_iam_member, google_cloudfunctions2_function_iam_policy, google_cloudfunctions_function, google_cloudfunctions_function_iam_binding, google_cloudfunctions_function_iam_member, google_cloudfunctions_function_iam_policy, google_cloudiot_device, google_cloudiot_registry, google_cloudiot_registry_iam_binding, google_cloudiot_registry_iam_member, google_cloudiot_registry_iam_policy, google_composer_environment, google_compute_address, google_compute_attached_disk, google_compute_autoscaler, google_compute_backend_bucket, google_compute_backend_bucket_signed_url_key, google_compute_backend_service, google_compute_backend_service_signed_url_key, google_compute_disk, google_compute_disk_iam_binding, google_compute_disk_iam_member, google_compute_disk_iam_policy, google_compute_disk_resource_policy_attachment, google_compute_external_vpn_gateway, google_compute_firewall, google_compute_firewall_policy, google_compute_firewall_policy_association, google_compute_firewall_policy_rule, google_compute_forwarding_rule, google_compute_global_address, google_compute_global_forwarding_rule, google_compute_global_network_endpoint, google_compute_global_network_endpoint_group, google_compute_ha_vpn_gateway, google_compute_health_check, google_compute_http_health_check, google_compute_https_health_check, google_compute_image, google_compute_image_iam_binding, google_compute_image_iam_member, google_compute_image_iam_policy, google_compute_instance, google_compute_instance_from_template, google_compute_instance_group, google_compute_instance_group_manager, google_compute_instance_group_named_port, google_compute_instance_iam_binding, google_compute_instance_iam_member, google_compute_instance_iam_policy, google_compute_instance_template, google_compute_interconnect_attachment, google_compute_managed_ssl_certificate, google_compute_network, google_compute_network_endpoint, google_compute_network_endpoint_group, google_compute_network_peering, google_compute_network_peering_routes_config, google_compute_node_group, google_compute_node_template, google_compute_packet_mirroring, google_compute_per_instance_config, google_compute_project_default_network_tier, google_compute_project_metadata, google_compute_project_metadata_item, google_compute_region_autoscaler, google_compute_region_backend_service, google_compute_region_disk, google_compute_region_disk_iam_binding, google_compute_region_disk_iam_member, google_compute_region_disk_iam_policy, google_compute_region_disk_resource_policy_attachment, google_compute_region_health_check, google_compute_region_instance_group_manager, google_compute_region_network_endpoint_group, google_compute_region_per_instance_config, google_compute_region_ssl_certificate, google_compute_region_target_http_proxy, google_compute_region_target_https_proxy, google_compute_region_url_map, google_compute_reservation, google_compute_resource_policy, google_compute_route, google_compute_router, google_compute_router_interface, google_compute_router_nat, google_compute_router_peer, google_compute_security_policy, google_compute_service_attachment, google_compute_shared_vpc_host_project, google_compute_shared_vpc_service_project, google_compute_snapshot, google_compute_snapshot_iam_binding, google_compute_snapshot_iam_member, google_compute_snapshot_iam_policy, google_compute_ssl_certificate, google_compute_ssl_policy, google_compute_subnetwork, google_compute_subnetwork_iam_binding, google_compute_subnetwork_iam_member, google_compute_subnetwork_iam_policy, google_compute_target_grpc_proxy, google_compute_target_http_proxy, google_compute_target_https_proxy, google_compute_target_instance, google_compute_target_pool, google_compute_target_ssl_proxy, google_compute_target_tcp_proxy, google_compute_url_map, google_compute_vpn_gateway, google_compute_vpn_tunnel, google_container_analysis_note, google_container_analysis_occurrence, google_container_aws_cluster, google_container_aws_node_pool, google_container_azure_client, google_container_azure_cluster, google_container_azure_node_pool, google_container_cluster, google_container_node_pool, google_container_registry, google_data_catalog_entry, google_data_catalog_entry_group, google_data_catalog_entry_group_iam_binding, google_data_catalog_entry_group_iam_member, google_data_catalog_entry_group_iam_policy, google_data_catalog_tag, google_data_catalog_tag_template, google_data_catalog_tag_template_iam_binding, google_data_catalog_tag_template_iam_member, google_data_catalog_tag_template_iam_policy, google_data_fusion_instance, google_data_loss_prevention_deidentify_template, google_data_loss_prevention_inspect_template, google_data_loss_prevention_job_trigger, google_data_loss_prevention_stored_info_type, google_dataflow_job, google_dataplex_asset, google_dataplex_lake, google_dataplex_zone, google_dataproc_autoscaling_policy, google_dataproc_autoscaling_policy_iam_binding, google_dataproc_autoscaling_policy_iam_member, google_dataproc_autoscaling_policy_iam_policy, google_dataproc_cluster, google_dataproc_cluster_iam_binding, google_dataproc_cluster_iam_member, google_dataproc_cluster_iam_policy, google_dataproc_job, google_dataproc_job_iam_binding, google_dataproc_job_iam_member, google_dataproc_job_iam_policy, google_dataproc_metastore_service, google_dataproc_metastore_service_iam_binding, google_dataproc_metastore_service_iam_member, google_dataproc_metastore_service_iam_policy, google_dataproc_workflow_template, google_datastore_index, google_datastream_connection_profile, google_datastream_private_connection, google_deployment_manager_deployment, google_dialogflow_agent, google_dialogflow_cx_agent, google_dialogflow_cx_entity_type, google_dialogflow_cx_environment, google_dialogflow_cx_flow, google_dialogflow_cx_intent, google_dialogflow_cx_page, google_dialogflow_cx_version, google_dialogflow_cx_webhook, google_dialogflow_entity_type, google_dialogflow_fulfillment, google_dialogflow_intent, google_dns_managed_zone, google_dns_policy, google_dns_record_set, google_document_ai_processor, google_document_ai_processor_default_version, google_endpoints_service, google_endpoints_service_consumers_iam_binding, google_endpoints_service_consumers_iam_member, google_endpoints_service_consumers_iam_policy, google_endpoints_service_iam_binding, google_endpoints_service_iam_member, google_endpoints_service_iam_policy, google_essential_contacts_contact, google_eventarc_trigger, google_filestore_instance, google_filestore_snapshot, google_firebaserules_release, google_firebaserules_ruleset, google_firestore_document, google_firestore_index, google_folder, google_folder_access_approval_settings, google_folder_iam_audit_config, google_folder_iam_binding, google_folder_iam_member, google_folder_iam_policy, google_folder_organization_policy, google_game_services_game_server_cluster, google_game_services_game_server_config, google_game_services_game_server_deployment, google_game_services_game_server_deployment_rollout, google_game_services_realm, google_gke_hub_membership, google_gke_hub_membership_iam_binding, google_gke_hub_membership_iam_member, google_gke_hub_membership_iam_policy, google_healthcare_consent_store, google_healthcare_consent_store_iam_binding, google_healthcare_consent_store_iam_member, google_healthcare_consent_store_iam_policy, google_healthcare_dataset, google_healthcare_dataset_iam_binding, google_healthcare_dataset_iam_member, google_healthcare_dataset_iam_policy, google_healthcare_dicom_store, google_healthcare_dicom_store_iam_binding, google_healthcare_dicom_store_iam_member, google_healthcare_dicom_store_iam_policy, google_healthcare_fhir_store, google_healthcare_fhir_store_iam_binding, google_healthcare_fhir_store_iam_member, google_healthcare_fhir_store_iam_policy, google_healthcare_hl7_v2_store, google_healthcare_hl7_v2_store_iam_binding, google_healthcare_hl7_v2_store_iam_member, google_healthcare_hl7_v2_store_iam_policy, google_iam_workload_identity_pool, google_iam_workload_identity_pool_provider, google_iap_app_engine_service_iam_binding, google_iap_app_engine_service_iam_member, google_iap_app_engine_service_iam_policy, google_iap_app_engine_version_iam_binding, google_iap_app_engine_version_iam_member, google_iap_app_engine_version_iam_policy, google_iap_brand, google_iap_client, google_iap_tunnel_iam_binding, google_iap_tunnel_iam_member, google_iap_tunnel_iam_policy, google_iap_tunnel_instance_iam_binding, google_iap_tunnel_instance_iam_member, google_iap_tunnel_instance_iam_policy, google_iap_web_backend_service_iam_binding, google_iap_web_backend_service_iam_member, google_iap_web_backend_service_iam_policy, google_iap_web_iam_binding, google_iap_web_iam_member, google_iap_web_iam_policy, google_iap_web_type_app_engine_iam_binding, google_iap_web_type_app_engine_iam_member, google_iap_web_type_app_engine_iam_policy, google_iap_web_type_compute_iam_binding, google_iap_web_type_compute_iam_member, google_iap_web_type_compute_iam_policy, google_identity_platform_config, google_identity_platform_default_supported_idp_config, google_identity_platform_inbound_saml_config, google_identity_platform_oauth_idp_config, google_identity_platform_tenant, google_identity_platform_tenant_default_supported_idp_config, google_identity_platform_tenant_inbound_saml_config, google_identity_platform_tenant_oauth_idp_config, google_kms_crypto_key, google_kms_crypto_key_iam_binding, google_kms_crypto_key_iam_member, google_kms_crypto_key_iam_policy, google_kms_key_ring, google_kms_key_ring_iam_binding, google_kms_key_ring_iam_member, google_kms_key_ring_iam_policy, google_kms_key_ring_import_job, google_kms_secret_ciphertext, google_logging_billing_account_bucket_config, google_logging_billing_account_exclusion, google_logging_billing_account_sink, google_logging_folder_bucket_config, google_logging_folder_exclusion, google_logging_folder_sink, google_logging_log_view, google_logging_metric, google_logging_organization_bucket_config, google_logging_organization_exclusion, google_logging_organization_sink, google_logging_project_bucket_config, google_logging_project_exclusion, google_logging_project_sink, google_memcache_instance, google_ml_engine_model, google_monitoring_alert_policy, google_monitoring_custom_service, google_monitoring_dashboard, google_monitoring_group, google_monitoring_metric_descriptor, google_monitoring_monitored_project, google_monitoring_notification_channel, google_monitoring_service, google_monitoring_slo, google_monitoring_uptime_check_config, google_network_connectivity_hub, google_network_connectivity_spoke, google_network_management_connectivity_test, google_network_services_edge_cache_keyset, google_network_services_edge_cache_origin, google_network_services_edge_cache_service, google_notebooks_environment, google_notebooks_instance, google_notebooks_instance_iam_binding, google_notebooks_instance_iam_member, google_notebooks_instance_iam_policy, google_notebooks_location, google_notebooks_runtime, google_notebooks_runtime_iam_binding, google_notebooks_runtime_iam_member, google_notebooks_runtime_iam_policy, google_org_policy_policy, google_organization_access_approval_settings, google_organization_iam_audit_config, google_organization_iam_binding, google_organization_iam_custom_role, google_organization_iam_member, google_organization_iam_policy, google_organization_policy, google_os_config_os_policy_assignment, google_os_config_patch_deployment, google_os_login_ssh_public_key, google_privateca_ca_pool, google_privateca_ca_pool_iam_binding, google_privateca_ca_pool_iam_member, google_privateca_ca_pool_iam_policy, google_privateca_certificate, google_privateca_certificate_authority, google_privateca_certificate_template, google_privateca_certificate_template_iam_binding, google_privateca_certificate_template_iam_member, google_privateca_certificate_template_iam_policy, google_project, google_project_access_approval_settings, google_project_default_service_accounts, google_project_iam_audit_config, google_project_iam_binding, google_project_iam_custom_role, google_project_iam_member, google_project_iam_policy, google_project_organization_policy, google_project_service, google_project_usage_export_bucket, google_pubsub_lite_reservation, google_pubsub_lite_subscription, google_pubsub_lite_topic, google_pubsub_schema, google_pubsub_subscription, google_pubsub_subscription_iam_binding, google_pubsub_subscription_iam_member, google_pubsub_subscription_iam_policy, google_pubsub_topic, google_pubsub_topic_iam_binding, google_pubsub_topic_iam_member, google_pubsub_topic_iam_policy, google_recaptcha_enterprise_key, google_redis_instance, google_resource_manager_lien, google_scc_notification_config, google_scc_source, google_scc_source_iam_binding, google_scc_source_iam_member, google_scc_source_iam_policy, google_secret_manager_secret, google_secret_manager_secret_iam_binding, google_secret_manager_secret_iam_member, google_secret_manager_secret_iam_policy, google_secret_manager_secret_version, google_service_account, google_service_account_iam_binding, google_service_account_iam_member, google_service_account_iam_policy, google_service_account_key, google_service_networking_connection, google_service_networking_peered_dns_domain, google_sourcerepo_repository, google_sourcerepo_repository_iam_binding, google_sourcerepo_repository_iam_member, google_sourcerepo_repository_iam_policy, google_spanner_database, google_spanner_database_iam_binding, google_spanner_database_iam_member, google_spanner_database_iam_policy, google_spanner_instance, google_spanner_instance_iam_binding, google_spanner_instance_iam_member, google_spanner_instance_iam_policy, google_sql_database, google_sql_database_instance, google_sql_source_representation_instance, google_sql_ssl_cert, google_sql_user, google_storage_bucket, google_storage_bucket_access_control, google_storage_bucket_acl, google_storage_bucket_iam_binding, google_storage_bucket_iam_member, google_storage_bucket_iam_policy, google_storage_bucket_object, google_storage_default_object_access_control, google_storage_default_object_acl, google_storage_hmac_key, google_storage_notification, google_storage_object_access_control, google_storage_object_acl, google_storage_transfer_job, google_tags_tag_binding, google_tags_tag_key, google_tags_tag_key_iam_binding, google_tags_tag_key_iam_member, google_tags_tag_key_iam_policy, google_tags_tag_value, google_tags_tag_value_iam_binding, google_tags_tag_value_iam_member, google_tags_tag_value_iam_policy, google_tpu_node, google_vertex_ai_dataset, google_vertex_ai_endpoint, google_vertex_ai_featurestore, google_vertex_ai_featurestore_entitytype, google_vertex_ai_featurestore_entitytype_feature, google_vpc_access_connector, google_workflows_workflow]
resource_schemas google_pubsub_topic:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      kms_key_name: {type: string, optional: true}
      labels:
        type: [map, string]
        optional: true
      message_retention_duration: {type: string, optional: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
    block_types:
      message_storage_policy:
        nesting_mode: list
        block:
          attributes:
            allowed_persistence_regions:
              type: [list, string]
              required: true
        max_items: 1
      schema_settings:
        nesting_mode: list
        block:
          attributes:
            encoding: {type: string, optional: true}
            schema: {type: string, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas google_storage_bucket:
  version: 0
  block:
    attributes:
      default_event_based_hold: {type: bool, optional: true}
      force_destroy: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      location: {type: string, required: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
      public_access_prevention: {type: string, optional: true, computed: true}
      requester_pays: {type: bool, optional: true}
      self_link: {type: string, computed: true}
      storage_class: {type: string, optional: true}
      uniform_bucket_level_access: {type: bool, optional: true, computed: true}
      url: {type: string, computed: true}
    block_types:
      cors:
        nesting_mode: list
        block:
          attributes:
            max_age_seconds: {type: number, optional: true}
            method:
              type: [list, string]
              optional: true
            origin:
              type: [list, string]
              optional: true
            response_header:
              type: [list, string]
              optional: true
      custom_placement_config:
        nesting_mode: list
        block:
          attributes:
            data_locations:
              type: [set, string]
              required: true
        max_items: 1
      encryption:
        nesting_mode: list
        block:
          attributes:
            default_kms_key_name: {type: string, required: true}
        max_items: 1
      lifecycle_rule:
        nesting_mode: list
        block:
          block_types:
            action:
              nesting_mode: set
              block:
                attributes:
                  storage_class: {type: string, optional: true}
                  type: {type: string, required: true}
              min_items: 1
              max_items: 1
            condition:
              nesting_mode: set
              block:
                attributes:
                  age: {type: number, optional: true}
                  created_before: {type: string, optional: true}
                  custom_time_before: {type: string, optional: true}
                  days_since_custom_time: {type: number, optional: true}
                  days_since_noncurrent_time: {type: number, optional: true}
                  matches_prefix:
                    type: [list, string]
                    optional: true
                  matches_storage_class:
                    type: [list, string]
                    optional: true
                  matches_suffix:
                    type: [list, string]
                    optional: true
                  noncurrent_time_before: {type: string, optional: true}
                  num_newer_versions: {type: number, optional: true}
                  with_state: {type: string, optional: true, computed: true}
              min_items: 1
              max_items: 1
        max_items: 100
      logging:
        nesting_mode: list
        block:
          attributes:
            log_bucket: {type: string, required: true}
            log_object_prefix: {type: string, optional: true, computed: true}
        max_items: 1
      retention_policy:
        nesting_mode: list
        block:
          attributes:
            is_locked: {type: bool, optional: true}
            retention_period: {type: number, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
      versioning:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
        max_items: 1
      website:
        nesting_mode: list
        block:
          attributes:
            main_page_suffix: {type: string, optional: true}
            not_found_page: {type: string, optional: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
