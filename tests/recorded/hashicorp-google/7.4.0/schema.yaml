data_source_schemas google_cloud_scheduler_job: null
provider block:
  attributes:
    access_approval_custom_endpoint: {type: string, optional: true}
    access_context_manager_custom_endpoint: {type: string, optional: true}
    access_token: {type: string, optional: true}
    active_directory_custom_endpoint: {type: string, optional: true}
    add_terraform_attribution_label: {type: bool, optional: true}
    alloydb_custom_endpoint: {type: string, optional: true}
    apigee_custom_endpoint: {type: string, optional: true}
    apihub_custom_endpoint: {type: string, optional: true}
    apikeys_custom_endpoint: {type: string, optional: true}
    app_engine_custom_endpoint: {type: string, optional: true}
    apphub_custom_endpoint: {type: string, optional: true}
    artifact_registry_custom_endpoint: {type: string, optional: true}
    assured_workloads_custom_endpoint: {type: string, optional: true}
    backup_dr_custom_endpoint: {type: string, optional: true}
    beyondcorp_custom_endpoint: {type: string, optional: true}
    big_query_custom_endpoint: {type: string, optional: true}
    biglake_custom_endpoint: {type: string, optional: true}
    bigquery_analytics_hub_custom_endpoint: {type: string, optional: true}
    bigquery_connection_custom_endpoint: {type: string, optional: true}
    bigquery_data_transfer_custom_endpoint: {type: string, optional: true}
    bigquery_datapolicy_custom_endpoint: {type: string, optional: true}
    bigquery_datapolicyv2_custom_endpoint: {type: string, optional: true}
    bigquery_reservation_custom_endpoint: {type: string, optional: true}
    bigtable_custom_endpoint: {type: string, optional: true}
    billing_custom_endpoint: {type: string, optional: true}
    billing_project: {type: string, optional: true}
    binary_authorization_custom_endpoint: {type: string, optional: true}
    blockchain_node_engine_custom_endpoint: {type: string, optional: true}
    certificate_manager_custom_endpoint: {type: string, optional: true}
    chronicle_custom_endpoint: {type: string, optional: true}
    cloud_asset_custom_endpoint: {type: string, optional: true}
    cloud_billing_custom_endpoint: {type: string, optional: true}
    cloud_build_custom_endpoint: {type: string, optional: true}
    cloud_functions_custom_endpoint: {type: string, optional: true}
    cloud_identity_custom_endpoint: {type: string, optional: true}
    cloud_ids_custom_endpoint: {type: string, optional: true}
    cloud_quotas_custom_endpoint: {type: string, optional: true}
    cloud_resource_manager_custom_endpoint: {type: string, optional: true}
    cloud_run_custom_endpoint: {type: string, optional: true}
    cloud_run_v2_custom_endpoint: {type: string, optional: true}
    cloud_scheduler_custom_endpoint: {type: string, optional: true}
    cloud_tasks_custom_endpoint: {type: string, optional: true}
    cloudbuildv2_custom_endpoint: {type: string, optional: true}
    clouddeploy_custom_endpoint: {type: string, optional: true}
    clouddomains_custom_endpoint: {type: string, optional: true}
    cloudfunctions2_custom_endpoint: {type: string, optional: true}
    colab_custom_endpoint: {type: string, optional: true}
    composer_custom_endpoint: {type: string, optional: true}
    compute_custom_endpoint: {type: string, optional: true}
    contact_center_insights_custom_endpoint: {type: string, optional: true}
    container_analysis_custom_endpoint: {type: string, optional: true}
    container_attached_custom_endpoint: {type: string, optional: true}
    container_aws_custom_endpoint: {type: string, optional: true}
    container_azure_custom_endpoint: {type: string, optional: true}
    container_custom_endpoint: {type: string, optional: true}
    core_billing_custom_endpoint: {type: string, optional: true}
    credentials: {type: string, optional: true}
    data_catalog_custom_endpoint: {type: string, optional: true}
    data_fusion_custom_endpoint: {type: string, optional: true}
    data_loss_prevention_custom_endpoint: {type: string, optional: true}
    data_pipeline_custom_endpoint: {type: string, optional: true}
    database_migration_service_custom_endpoint: {type: string, optional: true}
    dataflow_custom_endpoint: {type: string, optional: true}
    dataplex_custom_endpoint: {type: string, optional: true}
    dataproc_custom_endpoint: {type: string, optional: true}
    dataproc_gdc_custom_endpoint: {type: string, optional: true}
    dataproc_metastore_custom_endpoint: {type: string, optional: true}
    datastream_custom_endpoint: {type: string, optional: true}
    default_labels:
      type: [map, string]
      optional: true
    deployment_manager_custom_endpoint: {type: string, optional: true}
    developer_connect_custom_endpoint: {type: string, optional: true}
    dialogflow_custom_endpoint: {type: string, optional: true}
    dialogflow_cx_custom_endpoint: {type: string, optional: true}
    discovery_engine_custom_endpoint: {type: string, optional: true}
    dns_custom_endpoint: {type: string, optional: true}
    document_ai_custom_endpoint: {type: string, optional: true}
    document_ai_warehouse_custom_endpoint: {type: string, optional: true}
    edgecontainer_custom_endpoint: {type: string, optional: true}
    edgenetwork_custom_endpoint: {type: string, optional: true}
    essential_contacts_custom_endpoint: {type: string, optional: true}
    eventarc_custom_endpoint: {type: string, optional: true}
    filestore_custom_endpoint: {type: string, optional: true}
    firebase_app_check_custom_endpoint: {type: string, optional: true}
    firebase_app_hosting_custom_endpoint: {type: string, optional: true}
    firebase_data_connect_custom_endpoint: {type: string, optional: true}
    firebaserules_custom_endpoint: {type: string, optional: true}
    firestore_custom_endpoint: {type: string, optional: true}
    gemini_custom_endpoint: {type: string, optional: true}
    gke_backup_custom_endpoint: {type: string, optional: true}
    gke_hub2_custom_endpoint: {type: string, optional: true}
    gke_hub_custom_endpoint: {type: string, optional: true}
    gkeonprem_custom_endpoint: {type: string, optional: true}
    healthcare_custom_endpoint: {type: string, optional: true}
    iam2_custom_endpoint: {type: string, optional: true}
    iam3_custom_endpoint: {type: string, optional: true}
    iam_beta_custom_endpoint: {type: string, optional: true}
    iam_credentials_custom_endpoint: {type: string, optional: true}
    iam_custom_endpoint: {type: string, optional: true}
    iam_workforce_pool_custom_endpoint: {type: string, optional: true}
    iap_custom_endpoint: {type: string, optional: true}
    identity_platform_custom_endpoint: {type: string, optional: true}
    impersonate_service_account: {type: string, optional: true}
    impersonate_service_account_delegates:
      type: [list, string]
      optional: true
    integration_connectors_custom_endpoint: {type: string, optional: true}
    integrations_custom_endpoint: {type: string, optional: true}
    kms_custom_endpoint: {type: string, optional: true}
    logging_custom_endpoint: {type: string, optional: true}
    looker_custom_endpoint: {type: string, optional: true}
    lustre_custom_endpoint: {type: string, optional: true}
    managed_kafka_custom_endpoint: {type: string, optional: true}
    memcache_custom_endpoint: {type: string, optional: true}
    memorystore_custom_endpoint: {type: string, optional: true}
    migration_center_custom_endpoint: {type: string, optional: true}
    ml_engine_custom_endpoint: {type: string, optional: true}
    model_armor_custom_endpoint: {type: string, optional: true}
    model_armor_global_custom_endpoint: {type: string, optional: true}
    monitoring_custom_endpoint: {type: string, optional: true}
    netapp_custom_endpoint: {type: string, optional: true}
    network_connectivity_custom_endpoint: {type: string, optional: true}
    network_management_custom_endpoint: {type: string, optional: true}
    network_security_custom_endpoint: {type: string, optional: true}
    network_services_custom_endpoint: {type: string, optional: true}
    notebooks_custom_endpoint: {type: string, optional: true}
    oracle_database_custom_endpoint: {type: string, optional: true}
    org_policy_custom_endpoint: {type: string, optional: true}
    os_config_custom_endpoint: {type: string, optional: true}
    os_config_v2_custom_endpoint: {type: string, optional: true}
    os_login_custom_endpoint: {type: string, optional: true}
    parallelstore_custom_endpoint: {type: string, optional: true}
    parameter_manager_custom_endpoint: {type: string, optional: true}
    parameter_manager_regional_custom_endpoint: {type: string, optional: true}
    privateca_custom_endpoint: {type: string, optional: true}
    privileged_access_manager_custom_endpoint: {type: string, optional: true}
    project: {type: string, optional: true}
    public_ca_custom_endpoint: {type: string, optional: true}
    pubsub_custom_endpoint: {type: string, optional: true}
    pubsub_lite_custom_endpoint: {type: string, optional: true}
    recaptcha_enterprise_custom_endpoint: {type: string, optional: true}
    redis_custom_endpoint: {type: string, optional: true}
    region: {type: string, optional: true}
    request_reason: {type: string, optional: true}
    request_timeout: {type: string, optional: true}
    resource_manager3_custom_endpoint: {type: string, optional: true}
    resource_manager_custom_endpoint: {type: string, optional: true}
    resource_manager_v3_custom_endpoint: {type: string, optional: true}
    scopes:
      type: [list, string]
      optional: true
    secret_manager_custom_endpoint: {type: string, optional: true}
    secret_manager_regional_custom_endpoint: {type: string, optional: true}
    secure_source_manager_custom_endpoint: {type: string, optional: true}
    security_center_custom_endpoint: {type: string, optional: true}
    security_center_management_custom_endpoint: {type: string, optional: true}
    security_center_v2_custom_endpoint: {type: string, optional: true}
    securityposture_custom_endpoint: {type: string, optional: true}
    service_management_custom_endpoint: {type: string, optional: true}
    service_networking_custom_endpoint: {type: string, optional: true}
    service_usage_custom_endpoint: {type: string, optional: true}
    site_verification_custom_endpoint: {type: string, optional: true}
    source_repo_custom_endpoint: {type: string, optional: true}
    spanner_custom_endpoint: {type: string, optional: true}
    sql_custom_endpoint: {type: string, optional: true}
    storage_batch_operations_custom_endpoint: {type: string, optional: true}
    storage_control_custom_endpoint: {type: string, optional: true}
    storage_custom_endpoint: {type: string, optional: true}
    storage_insights_custom_endpoint: {type: string, optional: true}
    storage_transfer_custom_endpoint: {type: string, optional: true}
    tags_custom_endpoint: {type: string, optional: true}
    tags_location_custom_endpoint: {type: string, optional: true}
    terraform_attribution_label_addition_strategy: {type: string, optional: true}
    transcoder_custom_endpoint: {type: string, optional: true}
    universe_domain: {type: string, optional: true}
    user_project_override: {type: bool, optional: true}
    vertex_ai_custom_endpoint: {type: string, optional: true}
    vmwareengine_custom_endpoint: {type: string, optional: true}
    vpc_access_custom_endpoint: {type: string, optional: true}
    workbench_custom_endpoint: {type: string, optional: true}
    workflows_custom_endpoint: {type: string, optional: true}
    zone: {type: string, optional: true}
  block_types:
    batching:
      nesting_mode: list
      block:
        attributes:
          enable_batching: {type: bool, optional: true}
          send_after: {type: string, optional: true}
    external_credentials:
      nesting_mode: list
      block:
        attributes:
          audience: {type: string, required: true}
          identity_token: {type: string, required: true}
          service_account_email: {type: string, required: true}
resource_schemas google_cloud_scheduler_job:
  version: 0
  block:
    attributes:
      attempt_deadline: {type: string, optional: true}
      description: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      paused: {type: bool, optional: true, computed: true}
      project: {type: string, optional: true, computed: true}
      region: {type: string, optional: true, computed: true}
      schedule: {type: string, optional: true}
      state: {type: string, computed: true}
      time_zone: {type: string, optional: true}
    block_types:
      app_engine_http_target:
        nesting_mode: list
        block:
          attributes:
            body: {type: string, optional: true}
            headers:
              type: [map, string]
              optional: true
            http_method: {type: string, optional: true}
            relative_uri: {type: string, required: true}
          block_types:
            app_engine_routing:
              nesting_mode: list
              block:
                attributes:
                  instance: {type: string, optional: true}
                  service: {type: string, optional: true}
                  version: {type: string, optional: true}
              max_items: 1
        max_items: 1
      http_target:
        nesting_mode: list
        block:
          attributes:
            body: {type: string, optional: true}
            headers:
              type: [map, string]
              optional: true
            http_method: {type: string, optional: true}
            uri: {type: string, required: true}
          block_types:
            oauth_token:
              nesting_mode: list
              block:
                attributes:
                  scope: {type: string, optional: true}
                  service_account_email: {type: string, required: true}
              max_items: 1
            oidc_token:
              nesting_mode: list
              block:
                attributes:
                  audience: {type: string, optional: true}
                  service_account_email: {type: string, required: true}
              max_items: 1
        max_items: 1
      pubsub_target:
        nesting_mode: list
        block:
          attributes:
            attributes:
              type: [map, string]
              optional: true
            data: {type: string, optional: true}
            topic_name: {type: string, required: true}
        max_items: 1
      retry_config:
        nesting_mode: list
        block:
          attributes:
            max_backoff_duration: {type: string, optional: true, computed: true}
            max_doublings: {type: number, optional: true, computed: true}
            max_retry_duration: {type: string, optional: true, computed: true}
            min_backoff_duration: {type: string, optional: true, computed: true}
            retry_count: {type: number, optional: true, computed: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, functions]
