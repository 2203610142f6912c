data_source_schemas google_storage_bucket:
  version: 0
  block:
    attributes:
      autoclass:
        type:
        - list
        - - object
          - {enabled: bool, terminal_storage_class: string}
        computed: true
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
      effective_labels:
        type: [map, string]
        computed: true
      enable_object_retention: {type: bool, computed: true}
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
                no_age: bool
                noncurrent_time_before: string
                num_newer_versions: number
                send_days_since_custom_time_if_zero: bool
                send_days_since_noncurrent_time_if_zero: bool
                send_num_newer_versions_if_zero: bool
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
      project: {type: string, optional: true}
      project_number: {type: number, computed: true}
      public_access_prevention: {type: string, computed: true}
      requester_pays: {type: bool, computed: true}
      retention_policy:
        type:
        - list
        - - object
          - {is_locked: bool, retention_period: number}
        computed: true
      rpo: {type: string, computed: true}
      self_link: {type: string, computed: true}
      soft_delete_policy:
        type:
        - list
        - - object
          - {effective_time: string, retention_duration_seconds: number}
        computed: true
      storage_class: {type: string, computed: true}
      terraform_labels:
        type: [map, string]
        computed: true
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
    datastore_custom_endpoint: {type: string, optional: true}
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
resource_schemas google_storage_bucket:
  version: 1
  block:
    attributes:
      default_event_based_hold: {type: bool, optional: true}
      effective_labels:
        type: [map, string]
        computed: true
      enable_object_retention: {type: bool, optional: true}
      force_destroy: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      location: {type: string, required: true}
      name: {type: string, required: true}
      project: {type: string, optional: true, computed: true}
      project_number: {type: number, computed: true}
      public_access_prevention: {type: string, optional: true, computed: true}
      requester_pays: {type: bool, optional: true}
      rpo: {type: string, optional: true, computed: true}
      self_link: {type: string, computed: true}
      storage_class: {type: string, optional: true}
      terraform_labels:
        type: [map, string]
        computed: true
      uniform_bucket_level_access: {type: bool, optional: true, computed: true}
      url: {type: string, computed: true}
    block_types:
      autoclass:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
            terminal_storage_class: {type: string, optional: true, computed: true}
        max_items: 1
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
                  no_age: {type: bool, optional: true}
                  noncurrent_time_before: {type: string, optional: true}
                  num_newer_versions: {type: number, optional: true}
                  send_days_since_custom_time_if_zero: {type: bool, optional: true}
                  send_days_since_noncurrent_time_if_zero: {type: bool, optional: true}
                  send_num_newer_versions_if_zero: {type: bool, optional: true}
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
      soft_delete_policy:
        nesting_mode: list
        block:
          attributes:
            effective_time: {type: string, computed: true}
            retention_duration_seconds: {type: number, optional: true}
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
sections: [provider, resource_schemas, data_source_schemas, functions]
