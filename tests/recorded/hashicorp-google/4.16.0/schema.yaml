data_source_schemas google_redis_instance:
  version: 0
  block:
    attributes:
      alternative_location_id: {type: string, computed: true}
      auth_enabled: {type: bool, computed: true}
      auth_string: {type: string, computed: true}
      authorized_network: {type: string, computed: true}
      connect_mode: {type: string, computed: true}
      create_time: {type: string, computed: true}
      current_location_id: {type: string, computed: true}
      display_name: {type: string, computed: true}
      host: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        computed: true
      location_id: {type: string, computed: true}
      maintenance_policy:
        type:
        - list
        - - object
          - create_time: string
            update_time: string
            weekly_maintenance_window:
            - list
            - - object
              - day: string
                duration: string
                start_time:
                - list
                - - object
                  - {hours: number, minutes: number, nanos: number, seconds: number}
        computed: true
      maintenance_schedule:
        type:
        - list
        - - object
          - {end_time: string, schedule_deadline_time: string, start_time: string}
        computed: true
      memory_size_gb: {type: number, computed: true}
      name: {type: string, required: true}
      nodes:
        type:
        - list
        - - object
          - {id: string, zone: string}
        computed: true
      persistence_iam_identity: {type: string, computed: true}
      port: {type: number, computed: true}
      project: {type: string, optional: true}
      read_endpoint: {type: string, computed: true}
      read_endpoint_port: {type: number, computed: true}
      read_replicas_mode: {type: string, computed: true}
      redis_configs:
        type: [map, string]
        computed: true
      redis_version: {type: string, computed: true}
      region: {type: string, optional: true}
      replica_count: {type: number, computed: true}
      reserved_ip_range: {type: string, computed: true}
      server_ca_certs:
        type:
        - list
        - - object
          - {cert: string, create_time: string, expire_time: string, serial_number: string, sha1_fingerprint: string}
        computed: true
      tier: {type: string, computed: true}
      transit_encryption_mode: {type: string, computed: true}
provider block:
  attributes:
    access_approval_custom_endpoint: {type: string, optional: true}
    access_context_manager_custom_endpoint: {type: string, optional: true}
    access_token: {type: string, optional: true}
    active_directory_custom_endpoint: {type: string, optional: true}
    apigee_custom_endpoint: {type: string, optional: true}
    apikeys_custom_endpoint: {type: string, optional: true}
    app_engine_custom_endpoint: {type: string, optional: true}
    assured_workloads_custom_endpoint: {type: string, optional: true}
    big_query_custom_endpoint: {type: string, optional: true}
    bigquery_data_transfer_custom_endpoint: {type: string, optional: true}
    bigquery_reservation_custom_endpoint: {type: string, optional: true}
    bigtable_custom_endpoint: {type: string, optional: true}
    billing_custom_endpoint: {type: string, optional: true}
    billing_project: {type: string, optional: true}
    binary_authorization_custom_endpoint: {type: string, optional: true}
    cloud_asset_custom_endpoint: {type: string, optional: true}
    cloud_billing_custom_endpoint: {type: string, optional: true}
    cloud_build_custom_endpoint: {type: string, optional: true}
    cloud_build_worker_pool_custom_endpoint: {type: string, optional: true}
    cloud_functions_custom_endpoint: {type: string, optional: true}
    cloud_identity_custom_endpoint: {type: string, optional: true}
    cloud_iot_custom_endpoint: {type: string, optional: true}
    cloud_resource_manager_custom_endpoint: {type: string, optional: true}
    cloud_run_custom_endpoint: {type: string, optional: true}
    cloud_scheduler_custom_endpoint: {type: string, optional: true}
    cloud_tasks_custom_endpoint: {type: string, optional: true}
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
    dataproc_custom_endpoint: {type: string, optional: true}
    datastore_custom_endpoint: {type: string, optional: true}
    deployment_manager_custom_endpoint: {type: string, optional: true}
    dialogflow_custom_endpoint: {type: string, optional: true}
    dialogflow_cx_custom_endpoint: {type: string, optional: true}
    dns_custom_endpoint: {type: string, optional: true}
    essential_contacts_custom_endpoint: {type: string, optional: true}
    eventarc_custom_endpoint: {type: string, optional: true}
    filestore_custom_endpoint: {type: string, optional: true}
    firebaserules_custom_endpoint: {type: string, optional: true}
    firestore_custom_endpoint: {type: string, optional: true}
    game_services_custom_endpoint: {type: string, optional: true}
    gke_hub_custom_endpoint: {type: string, optional: true}
    gkehub_feature_custom_endpoint: {type: string, optional: true}
    healthcare_custom_endpoint: {type: string, optional: true}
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
    resource_manager_v2_custom_endpoint: {type: string, optional: true}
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
resource_schemas google_redis_instance:
  version: 0
  block:
    attributes:
      alternative_location_id: {type: string, optional: true, computed: true}
      auth_enabled: {type: bool, optional: true}
      auth_string: {type: string, computed: true, sensitive: true}
      authorized_network: {type: string, optional: true, computed: true}
      connect_mode: {type: string, optional: true}
      create_time: {type: string, computed: true}
      current_location_id: {type: string, computed: true}
      display_name: {type: string, optional: true}
      host: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      labels:
        type: [map, string]
        optional: true
      location_id: {type: string, optional: true, computed: true}
      memory_size_gb: {type: number, required: true}
      name: {type: string, required: true}
      nodes:
        type:
        - list
        - - object
          - {id: string, zone: string}
        computed: true
      persistence_iam_identity: {type: string, computed: true}
      port: {type: number, computed: true}
      project: {type: string, optional: true, computed: true}
      read_endpoint: {type: string, computed: true}
      read_endpoint_port: {type: number, computed: true}
      read_replicas_mode: {type: string, optional: true}
      redis_configs:
        type: [map, string]
        optional: true
      redis_version: {type: string, optional: true, computed: true}
      region: {type: string, optional: true, computed: true}
      replica_count: {type: number, optional: true, computed: true}
      reserved_ip_range: {type: string, optional: true, computed: true}
      server_ca_certs:
        type:
        - list
        - - object
          - {cert: string, create_time: string, expire_time: string, serial_number: string, sha1_fingerprint: string}
        computed: true
      tier: {type: string, optional: true}
      transit_encryption_mode: {type: string, optional: true}
    block_types:
      maintenance_policy:
        nesting_mode: list
        block:
          attributes:
            create_time: {type: string, computed: true}
            description: {type: string, optional: true}
            update_time: {type: string, computed: true}
          block_types:
            weekly_maintenance_window:
              nesting_mode: list
              block:
                attributes:
                  day: {type: string, required: true}
                  duration: {type: string, computed: true}
                block_types:
                  start_time:
                    nesting_mode: list
                    block:
                      attributes:
                        hours: {type: number, optional: true}
                        minutes: {type: number, optional: true}
                        nanos: {type: number, optional: true}
                        seconds: {type: number, optional: true}
                    min_items: 1
                    max_items: 1
        max_items: 1
      maintenance_schedule:
        nesting_mode: list
        block:
          attributes:
            end_time: {type: string, computed: true}
            schedule_deadline_time: {type: string, computed: true}
            start_time: {type: string, computed: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
