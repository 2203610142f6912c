data_source_schemas google_identity_platform_config: null
provider block:
  attributes:
    access_approval_custom_endpoint: {type: string, optional: true}
    access_context_manager_custom_endpoint: {type: string, optional: true}
    access_token: {type: string, optional: true}
    active_directory_custom_endpoint: {type: string, optional: true}
    add_terraform_attribution_label: {type: bool, optional: true}
    alloydb_custom_endpoint: {type: string, optional: true}
    apigee_custom_endpoint: {type: string, optional: true}
    apikeys_custom_endpoint: {type: string, optional: true}
    app_engine_custom_endpoint: {type: string, optional: true}
    apphub_custom_endpoint: {type: string, optional: true}
    artifact_registry_custom_endpoint: {type: string, optional: true}
    assured_workloads_custom_endpoint: {type: string, optional: true}
    beyondcorp_custom_endpoint: {type: string, optional: true}
    big_query_custom_endpoint: {type: string, optional: true}
    biglake_custom_endpoint: {type: string, optional: true}
    bigquery_analytics_hub_custom_endpoint: {type: string, optional: true}
    bigquery_connection_custom_endpoint: {type: string, optional: true}
    bigquery_data_transfer_custom_endpoint: {type: string, optional: true}
    bigquery_datapolicy_custom_endpoint: {type: string, optional: true}
    bigquery_reservation_custom_endpoint: {type: string, optional: true}
    bigtable_custom_endpoint: {type: string, optional: true}
    billing_custom_endpoint: {type: string, optional: true}
    billing_project: {type: string, optional: true}
    binary_authorization_custom_endpoint: {type: string, optional: true}
    blockchain_node_engine_custom_endpoint: {type: string, optional: true}
    certificate_manager_custom_endpoint: {type: string, optional: true}
    cloud_asset_custom_endpoint: {type: string, optional: true}
    cloud_billing_custom_endpoint: {type: string, optional: true}
    cloud_build_custom_endpoint: {type: string, optional: true}
    cloud_build_worker_pool_custom_endpoint: {type: string, optional: true}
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
    composer_custom_endpoint: {type: string, optional: true}
    compute_custom_endpoint: {type: string, optional: true}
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
    firebaserules_custom_endpoint: {type: string, optional: true}
    firestore_custom_endpoint: {type: string, optional: true}
    gke_backup_custom_endpoint: {type: string, optional: true}
    gke_hub2_custom_endpoint: {type: string, optional: true}
    gke_hub_custom_endpoint: {type: string, optional: true}
    gkehub_feature_custom_endpoint: {type: string, optional: true}
    gkeonprem_custom_endpoint: {type: string, optional: true}
    healthcare_custom_endpoint: {type: string, optional: true}
    iam2_custom_endpoint: {type: string, optional: true}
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
    managed_kafka_custom_endpoint: {type: string, optional: true}
    memcache_custom_endpoint: {type: string, optional: true}
    memorystore_custom_endpoint: {type: string, optional: true}
    migration_center_custom_endpoint: {type: string, optional: true}
    ml_engine_custom_endpoint: {type: string, optional: true}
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
    os_login_custom_endpoint: {type: string, optional: true}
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
    storage_custom_endpoint: {type: string, optional: true}
    storage_insights_custom_endpoint: {type: string, optional: true}
    storage_transfer_custom_endpoint: {type: string, optional: true}
    tags_custom_endpoint: {type: string, optional: true}
    tags_location_custom_endpoint: {type: string, optional: true}
    terraform_attribution_label_addition_strategy: {type: string, optional: true}
    tpu_custom_endpoint: {type: string, optional: true}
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
      max_items: 1
resource_schemas google_cloudfunctions2_function:
  version: 0
  block:
    attributes:
      description: {type: string, optional: true}
      effective_labels:
        type: [map, string]
        computed: true
      environment: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      kms_key_name: {type: string, optional: true}
      labels:
        type: [map, string]
        optional: true
      location: {type: string, required: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
      state: {type: string, computed: true}
      terraform_labels:
        type: [map, string]
        computed: true
      update_time: {type: string, computed: true}
      url: {type: string, computed: true}
    block_types:
      build_config:
        nesting_mode: list
        block:
          attributes:
            build: {type: string, computed: true}
            docker_repository: {type: string, optional: true, computed: true}
            entry_point: {type: string, optional: true}
            environment_variables:
              type: [map, string]
              optional: true
              computed: true
            runtime: {type: string, optional: true}
            service_account: {type: string, optional: true, computed: true}
            worker_pool: {type: string, optional: true}
          block_types:
            automatic_update_policy:
              nesting_mode: list
              block: {}
              max_items: 1
            on_deploy_update_policy:
              nesting_mode: list
              block:
                attributes:
                  runtime_version: {type: string, computed: true}
              max_items: 1
            source:
              nesting_mode: list
              block:
                block_types:
                  repo_source:
                    nesting_mode: list
                    block:
                      attributes:
                        branch_name: {type: string, optional: true}
                        commit_sha: {type: string, optional: true}
                        dir: {type: string, optional: true}
                        invert_regex: {type: bool, optional: true}
                        project_id: {type: string, optional: true}
                        repo_name: {type: string, optional: true}
                        tag_name: {type: string, optional: true}
                    max_items: 1
                  storage_source:
                    nesting_mode: list
                    block:
                      attributes:
                        bucket: {type: string, optional: true}
                        generation: {type: number, optional: true, computed: true}
                        object: {type: string, optional: true}
                    max_items: 1
              max_items: 1
        max_items: 1
      event_trigger:
        nesting_mode: list
        block:
          attributes:
            event_type: {type: string, optional: true}
            pubsub_topic: {type: string, optional: true, computed: true}
            retry_policy: {type: string, optional: true}
            service_account_email: {type: string, optional: true, computed: true}
            trigger: {type: string, computed: true}
            trigger_region: {type: string, optional: true, computed: true}
          block_types:
            event_filters:
              nesting_mode: set
              block:
                attributes:
                  attribute: {type: string, required: true}
                  operator: {type: string, optional: true}
                  value: {type: string, required: true}
        max_items: 1
      service_config:
        nesting_mode: list
        block:
          attributes:
            all_traffic_on_latest_revision: {type: bool, optional: true}
            available_cpu: {type: string, optional: true, computed: true}
            available_memory: {type: string, optional: true, computed: true}
            environment_variables:
              type: [map, string]
              optional: true
              computed: true
            gcf_uri: {type: string, computed: true}
            ingress_settings: {type: string, optional: true}
            max_instance_count: {type: number, optional: true, computed: true}
            max_instance_request_concurrency: {type: number, optional: true, computed: true}
            min_instance_count: {type: number, optional: true}
            service: {type: string, optional: true, computed: true}
            service_account_email: {type: string, optional: true, computed: true}
            timeout_seconds: {type: number, optional: true, computed: true}
            uri: {type: string, computed: true}
            vpc_connector: {type: string, optional: true}
            vpc_connector_egress_settings: {type: string, optional: true}
          block_types:
            secret_environment_variables:
              nesting_mode: list
              block:
                attributes:
                  key: {type: string, required: true}
                  project_id: {type: string, required: true}
                  secret: {type: string, required: true}
                  version: {type: string, required: true}
            secret_volumes:
              nesting_mode: list
              block:
                attributes:
                  mount_path: {type: string, required: true}
                  project_id: {type: string, required: true}
                  secret: {type: string, required: true}
                block_types:
                  versions:
                    nesting_mode: list
                    block:
                      attributes:
                        path: {type: string, required: true}
                        version: {type: string, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas google_identity_platform_config:
  version: 0
  block:
    attributes:
      authorized_domains:
        type: [list, string]
        optional: true
        computed: true
      autodelete_anonymous_users: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, computed: true}
      project: {type: string, optional: true, computed: true}
    block_types:
      blocking_functions:
        nesting_mode: list
        block:
          block_types:
            forward_inbound_credentials:
              nesting_mode: list
              block:
                attributes:
                  access_token: {type: bool, optional: true}
                  id_token: {type: bool, optional: true}
                  refresh_token: {type: bool, optional: true}
              max_items: 1
            triggers:
              nesting_mode: set
              block:
                attributes:
                  event_type: {type: string, required: true}
                  function_uri: {type: string, required: true}
                  update_time: {type: string, computed: true}
              min_items: 1
        max_items: 1
      client:
        nesting_mode: list
        block:
          attributes:
            api_key: {type: string, computed: true, sensitive: true}
            firebase_subdomain: {type: string, computed: true}
          block_types:
            permissions:
              nesting_mode: list
              block:
                attributes:
                  disabled_user_deletion: {type: bool, optional: true}
                  disabled_user_signup: {type: bool, optional: true}
              max_items: 1
        max_items: 1
      mfa:
        nesting_mode: list
        block:
          attributes:
            enabled_providers:
              type: [list, string]
              optional: true
            state: {type: string, optional: true, computed: true}
          block_types:
            provider_configs:
              nesting_mode: list
              block:
                attributes:
                  state: {type: string, optional: true, computed: true}
                block_types:
                  totp_provider_config:
                    nesting_mode: list
                    block:
                      attributes:
                        adjacent_intervals: {type: number, optional: true}
                    max_items: 1
        max_items: 1
      monitoring:
        nesting_mode: list
        block:
          block_types:
            request_logging:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, optional: true}
              max_items: 1
        max_items: 1
      multi_tenant:
        nesting_mode: list
        block:
          attributes:
            allow_tenants: {type: bool, optional: true}
            default_tenant_location: {type: string, optional: true}
        max_items: 1
      quota:
        nesting_mode: list
        block:
          block_types:
            sign_up_quota_config:
              nesting_mode: list
              block:
                attributes:
                  quota: {type: number, optional: true}
                  quota_duration: {type: string, optional: true}
                  start_time: {type: string, optional: true}
              max_items: 1
        max_items: 1
      sign_in:
        nesting_mode: list
        block:
          attributes:
            allow_duplicate_emails: {type: bool, optional: true}
            hash_config:
              type:
              - list
              - - object
                - {algorithm: string, memory_cost: number, rounds: number, salt_separator: string, signer_key: string}
              computed: true
          block_types:
            anonymous:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, required: true}
              max_items: 1
            email:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, required: true}
                  password_required: {type: bool, optional: true}
              max_items: 1
            phone_number:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, required: true}
                  test_phone_numbers:
                    type: [map, string]
                    optional: true
              max_items: 1
        max_items: 1
      sms_region_config:
        nesting_mode: list
        block:
          block_types:
            allow_by_default:
              nesting_mode: list
              block:
                attributes:
                  disallowed_regions:
                    type: [list, string]
                    optional: true
              max_items: 1
            allowlist_only:
              nesting_mode: list
              block:
                attributes:
                  allowed_regions:
                    type: [list, string]
                    optional: true
              max_items: 1
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, functions]
