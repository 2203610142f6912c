data_source_schemas google_pubsub_subscription:
  version: 0
  block:
    attributes:
      ack_deadline_seconds: {type: number, computed: true}
      bigquery_config:
        type:
        - list
        - - object
          - {drop_unknown_fields: bool, service_account_email: string, table: string, use_table_schema: bool, use_topic_schema: bool, write_metadata: bool}
        computed: true
      cloud_storage_config:
        type:
        - list
        - - object
          - avro_config:
            - list
            - - object
              - {write_metadata: bool}
            bucket: string
            filename_datetime_format: string
            filename_prefix: string
            filename_suffix: string
            max_bytes: number
            max_duration: string
            service_account_email: string
            state: string
        computed: true
      dead_letter_policy:
        type:
        - list
        - - object
          - {dead_letter_topic: string, max_delivery_attempts: number}
        computed: true
      effective_labels:
        type: [map, string]
        computed: true
      enable_exactly_once_delivery: {type: bool, computed: true}
      enable_message_ordering: {type: bool, computed: true}
      expiration_policy:
        type:
        - list
        - - object
          - {ttl: string}
        computed: true
      filter: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        computed: true
      message_retention_duration: {type: string, computed: true}
      name: {type: string, required: true}
      project: {type: string, optional: true}
      push_config:
        type:
        - list
        - - object
          - attributes: [map, string]
            no_wrapper:
            - list
            - - object
              - {write_metadata: bool}
            oidc_token:
            - list
            - - object
              - {audience: string, service_account_email: string}
            push_endpoint: string
        computed: true
      retain_acked_messages: {type: bool, computed: true}
      retry_policy:
        type:
        - list
        - - object
          - {maximum_backoff: string, minimum_backoff: string}
        computed: true
      terraform_labels:
        type: [map, string]
        computed: true
      topic: {type: string, computed: true}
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
    memcache_custom_endpoint: {type: string, optional: true}
    migration_center_custom_endpoint: {type: string, optional: true}
    ml_engine_custom_endpoint: {type: string, optional: true}
    monitoring_custom_endpoint: {type: string, optional: true}
    netapp_custom_endpoint: {type: string, optional: true}
    network_connectivity_custom_endpoint: {type: string, optional: true}
    network_management_custom_endpoint: {type: string, optional: true}
    network_security_custom_endpoint: {type: string, optional: true}
    network_services_custom_endpoint: {type: string, optional: true}
    notebooks_custom_endpoint: {type: string, optional: true}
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
resource_schemas google_pubsub_subscription:
  version: 0
  block:
    attributes:
      ack_deadline_seconds: {type: number, optional: true, computed: true}
      effective_labels:
        type: [map, string]
        computed: true
      enable_exactly_once_delivery: {type: bool, optional: true}
      enable_message_ordering: {type: bool, optional: true}
      filter: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      message_retention_duration: {type: string, optional: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
      retain_acked_messages: {type: bool, optional: true}
      terraform_labels:
        type: [map, string]
        computed: true
      topic: {type: string, required: true}
    block_types:
      bigquery_config:
        nesting_mode: list
        block:
          attributes:
            drop_unknown_fields: {type: bool, optional: true}
            service_account_email: {type: string, optional: true}
            table: {type: string, required: true}
            use_table_schema: {type: bool, optional: true}
            use_topic_schema: {type: bool, optional: true}
            write_metadata: {type: bool, optional: true}
        max_items: 1
      cloud_storage_config:
        nesting_mode: list
        block:
          attributes:
            bucket: {type: string, required: true}
            filename_datetime_format: {type: string, optional: true}
            filename_prefix: {type: string, optional: true}
            filename_suffix: {type: string, optional: true}
            max_bytes: {type: number, optional: true}
            max_duration: {type: string, optional: true}
            service_account_email: {type: string, optional: true}
            state: {type: string, computed: true}
          block_types:
            avro_config:
              nesting_mode: list
              block:
                attributes:
                  write_metadata: {type: bool, optional: true}
              max_items: 1
        max_items: 1
      dead_letter_policy:
        nesting_mode: list
        block:
          attributes:
            dead_letter_topic: {type: string, optional: true}
            max_delivery_attempts: {type: number, optional: true}
        max_items: 1
      expiration_policy:
        nesting_mode: list
        block:
          attributes:
            ttl: {type: string, required: true}
        max_items: 1
      push_config:
        nesting_mode: list
        block:
          attributes:
            attributes:
              type: [map, string]
              optional: true
            push_endpoint: {type: string, required: true}
          block_types:
            no_wrapper:
              nesting_mode: list
              block:
                attributes:
                  write_metadata: {type: bool, required: true}
              max_items: 1
            oidc_token:
              nesting_mode: list
              block:
                attributes:
                  audience: {type: string, optional: true}
                  service_account_email: {type: string, required: true}
              max_items: 1
        max_items: 1
      retry_policy:
        nesting_mode: list
        block:
          attributes:
            maximum_backoff: {type: string, optional: true, computed: true}
            minimum_backoff: {type: string, optional: true, computed: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, functions]
