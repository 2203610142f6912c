data_source_schemas: [aws_acm_certificate, aws_acmpca_certificate, aws_acmpca_certificate_authority, aws_alb, aws_alb_listener, aws_alb_target_group, aws_ami, aws_ami_ids, aws_api_gateway_api_key, aws_api_gateway_domain_name, aws_api_gateway_export, aws_api_gateway_resource, aws_api_gateway_rest_api, aws_api_gateway_sdk, aws_api_gateway_vpc_link, aws_apigatewayv2_api, aws_apigatewayv2_apis, aws_apigatewayv2_export, aws_appmesh_mesh, aws_appmesh_virtual_service, aws_arn, aws_autoscaling_group, aws_autoscaling_groups, aws_availability_zone, aws_availability_zones, aws_backup_plan, aws_backup_selection, aws_backup_vault, aws_batch_compute_environment, aws_batch_job_queue, aws_batch_scheduling_policy, aws_billing_service_account, aws_caller_identity, aws_canonical_user_id, aws_cloudcontrolapi_resource, aws_cloudformation_export, aws_cloudformation_stack, aws_cloudformation_type, aws_cloudfront_cache_policy, aws_cloudfront_distribution, aws_cloudfront_function, aws_cloudfront_log_delivery_canonical_user_id, aws_cloudfront_origin_access_identity, aws_cloudfront_origin_request_policy, aws_cloudfront_response_headers_policy, aws_cloudhsm_v2_cluster, aws_cloudtrail_service_account, aws_cloudwatch_event_connection, aws_cloudwatch_event_source, aws_cloudwatch_log_group, aws_cloudwatch_log_groups, aws_codeartifact_authorization_token, aws_codeartifact_repository_endpoint, aws_codecommit_approval_rule_template, aws_codecommit_repository, aws_codestarconnections_connection, aws_cognito_user_pool_client, aws_cognito_user_pool_clients, aws_cognito_user_pool_signing_certificate, aws_cognito_user_pools, aws_connect_bot_association, aws_connect_contact_flow, aws_connect_contact_flow_module, aws_connect_hours_of_operation, aws_connect_instance, aws_connect_lambda_function_association, aws_connect_prompt, aws_connect_quick_connect, aws_cur_report_definition, aws_customer_gateway, aws_datapipeline_pipeline, aws_datapipeline_pipeline_definition, aws_db_cluster_snapshot, aws_db_event_categories, aws_db_instance, aws_db_proxy, aws_db_snapshot, aws_db_subnet_group, aws_default_tags, aws_directory_service_directory, aws_docdb_engine_version, aws_docdb_orderable_db_instance, aws_dx_connection, aws_dx_gateway, aws_dx_location, aws_dx_locations, aws_dynamodb_table, aws_ebs_default_kms_key, aws_ebs_encryption_by_default, aws_ebs_snapshot, aws_ebs_snapshot_ids, aws_ebs_volume, aws_ebs_volumes, aws_ec2_coip_pool, aws_ec2_coip_pools, aws_ec2_host, aws_ec2_instance_type, aws_ec2_instance_type_offering, aws_ec2_instance_type_offerings, aws_ec2_instance_types, aws_ec2_local_gateway, aws_ec2_local_gateway_route_table, aws_ec2_local_gateway_route_tables, aws_ec2_local_gateway_virtual_interface, aws_ec2_local_gateway_virtual_interface_group, aws_ec2_local_gateway_virtual_interface_groups, aws_ec2_local_gateways, aws_ec2_managed_prefix_list, aws_ec2_spot_price, aws_ec2_transit_gateway, aws_ec2_transit_gateway_dx_gateway_attachment, aws_ec2_transit_gateway_peering_attachment, aws_ec2_transit_gateway_route_table, aws_ec2_transit_gateway_route_tables, aws_ec2_transit_gateway_vpc_attachment, aws_ec2_transit_gateway_vpn_attachment, aws_ecr_authorization_token, aws_ecr_image, aws_ecr_repository, aws_ecs_cluster, aws_ecs_container_definition, aws_ecs_service, aws_ecs_task_definition, aws_efs_access_point, aws_efs_access_points, aws_efs_file_system, aws_efs_mount_target, aws_eip, aws_eks_addon, aws_eks_cluster, aws_eks_cluster_auth, aws_eks_clusters, aws_eks_node_group, aws_eks_node_groups, aws_elastic_beanstalk_application, aws_elastic_beanstalk_hosted_zone, aws_elastic_beanstalk_solution_stack, aws_elasticache_cluster, aws_elasticache_replication_group, aws_elasticache_user, aws_elasticsearch_domain, aws_elb, aws_elb_hosted_zone_id, aws_elb_service_account, aws_emr_release_labels, aws_globalaccelerator_accelerator, aws_glue_connection, aws_glue_data_catalog_encryption_settings, aws_glue_script, aws_guardduty_detector, aws_iam_account_alias, aws_iam_group, aws_iam_instance_profile, aws_iam_policy, aws_iam_policy_document, aws_iam_role, aws_iam_roles, aws_iam_server_certificate, aws_iam_session_context, aws_iam_user, aws_iam_user_ssh_key, aws_iam_users, aws_identitystore_group, aws_identitystore_user, aws_imagebuilder_component, aws_imagebuilder_components, aws_imagebuilder_distribution_configuration, aws_imagebuilder_distribution_configurations, aws_imagebuilder_image, aws_imagebuilder_image_pipeline, aws_imagebuilder_image_recipe, aws_imagebuilder_image_recipes, aws_imagebuilder_infrastructure_configuration, aws_imagebuilder_infrastructure_configurations, aws_inspector_rules_packages, aws_instance, aws_instances, aws_internet_gateway, aws_iot_endpoint, aws_ip_ranges, aws_key_pair, aws_kinesis_firehose_delivery_stream, aws_kinesis_stream, aws_kinesis_stream_consumer, aws_kms_alias, aws_kms_ciphertext, aws_kms_key, aws_kms_public_key, aws_kms_secret, aws_kms_secrets, aws_lakeformation_data_lake_settings, aws_lakeformation_permissions, aws_lakeformation_resource, aws_lambda_alias, aws_lambda_code_signing_config, aws_lambda_function, aws_lambda_invocation, aws_lambda_layer_version, aws_launch_configuration, aws_launch_template, aws_lb, aws_lb_listener, aws_lb_target_group, aws_lex_bot, aws_lex_bot_alias, aws_lex_intent, aws_lex_slot_type, aws_mq_broker, aws_msk_broker_nodes, aws_msk_cluster, aws_msk_configuration, aws_msk_kafka_version, aws_mskconnect_custom_plugin, aws_mskconnect_worker_configuration, aws_nat_gateway, aws_neptune_engine_version, aws_neptune_orderable_db_instance, aws_network_acls, aws_network_interface, aws_network_interfaces, aws_organizations_delegated_administrators, aws_organizations_delegated_services, aws_organizations_organization, aws_organizations_organizational_units, aws_organizations_resource_tags, aws_outposts_outpost, aws_outposts_outpost_instance_type, aws_outposts_outpost_instance_types, aws_outposts_outposts, aws_outposts_site, aws_outposts_sites, aws_partition, aws_prefix_list, aws_pricing_product, aws_qldb_ledger, aws_ram_resource_share, aws_rds_certificate, aws_rds_cluster, aws_rds_engine_version, aws_rds_orderable_db_instance, aws_redshift_cluster, aws_redshift_orderable_cluster, aws_redshift_service_account, aws_region, aws_regions, aws_resourcegroupstaggingapi_resources, aws_route, aws_route53_delegation_set, aws_route53_resolver_endpoint, aws_route53_resolver_rule, aws_route53_resolver_rules, aws_route53_zone, aws_route_table, aws_route_tables, aws_s3_bucket, aws_s3_bucket_object, aws_s3_bucket_objects, aws_sagemaker_prebuilt_ecr_image, aws_secretsmanager_secret, aws_secretsmanager_secret_rotation, aws_secretsmanager_secret_version, aws_security_group, aws_security_groups, aws_serverlessapplicationrepository_application, aws_service_discovery_dns_namespace, aws_servicecatalog_constraint, aws_servicecatalog_launch_paths, aws_servicecatalog_portfolio, aws_servicecatalog_portfolio_constraints, aws_servicecatalog_product, aws_servicequotas_service, aws_servicequotas_service_quota, aws_ses_active_receipt_rule_set, aws_ses_domain_identity, aws_ses_email_identity, aws_sfn_activity, aws_sfn_state_machine, aws_signer_signing_job, aws_signer_signing_profile, aws_sns_topic, aws_sqs_queue, aws_ssm_document, aws_ssm_parameter, aws_ssm_parameters_by_path, aws_ssm_patch_baseline, aws_ssoadmin_instances, aws_ssoadmin_permission_set, aws_storagegateway_local_disk, aws_subnet, aws_subnet_ids, aws_subnets, aws_transfer_server, aws_vpc, aws_vpc_dhcp_options, aws_vpc_endpoint, aws_vpc_endpoint_service, aws_vpc_ipam_pool, aws_vpc_ipam_preview_next_cidr, aws_vpc_peering_connection, aws_vpc_peering_connections, aws_vpcs, aws_vpn_gateway, aws_waf_ipset, aws_waf_rate_based_rule, aws_waf_rule, aws_waf_web_acl, aws_wafregional_ipset, aws_wafregional_rate_based_rule, aws_wafregional_rule, aws_wafregional_web_acl, aws_wafv2_ip_set, aws_wafv2_regex_pattern_set, aws_wafv2_rule_group, aws_wafv2_web_acl, aws_workspaces_bundle, aws_workspaces_directory, aws_workspaces_image, aws_workspaces_workspace]
data_source_schemas aws_ecs_cluster:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      cluster_name: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      pending_tasks_count: {type: number, computed: true}
      registered_container_instances_count: {type: number, computed: true}
      running_tasks_count: {type: number, computed: true}
      setting:
        type:
        - set
        - - object
          - {name: string, value: string}
        computed: true
      status: {type: string, computed: true}
data_source_schemas aws_ecs_clustr: null
data_source_schemas aws_key_pair:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      fingerprint: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      key_name: {type: string, optional: true}
      key_pair_id: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
    block_types:
      filter:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            values:
              type: [list, string]
              required: true
provider block:
  attributes:
    access_key: {type: string, optional: true}
    allowed_account_ids:
      type: [set, string]
      optional: true
    forbidden_account_ids:
      type: [set, string]
      optional: true
    http_proxy: {type: string, optional: true}
    insecure: {type: bool, optional: true}
    max_retries: {type: number, optional: true}
    profile: {type: string, optional: true}
    region: {type: string, required: true}
    s3_force_path_style: {type: bool, optional: true}
    secret_key: {type: string, optional: true}
    shared_credentials_file: {type: string, optional: true}
    skip_credentials_validation: {type: bool, optional: true}
    skip_get_ec2_platforms: {type: bool, optional: true}
    skip_metadata_api_check: {type: bool, optional: true}
    skip_region_validation: {type: bool, optional: true}
    skip_requesting_account_id: {type: bool, optional: true}
    token: {type: string, optional: true}
  block_types:
    assume_role:
      nesting_mode: list
      block:
        attributes:
          duration_seconds: {type: number, optional: true}
          external_id: {type: string, optional: true}
          policy: {type: string, optional: true}
          policy_arns:
            type: [set, string]
            optional: true
          role_arn: {type: string, optional: true}
          session_name: {type: string, optional: true}
          tags:
            type: [map, string]
            optional: true
          transitive_tag_keys:
            type: [set, string]
            optional: true
      max_items: 1
    default_tags:
      nesting_mode: list
      block:
        attributes:
          tags:
            type: [map, string]
            optional: true
      max_items: 1
    endpoints:
      nesting_mode: set
      block:
        attributes:
          accessanalyzer: {type: string, optional: true}
          account: {type: string, optional: true}
          acm: {type: string, optional: true}
          acmpca: {type: string, optional: true}
          alexaforbusiness: {type: string, optional: true}
          amp: {type: string, optional: true}
          amplify: {type: string, optional: true}
          amplifybackend: {type: string, optional: true}
          apigateway: {type: string, optional: true}
          apigatewayv2: {type: string, optional: true}
          appautoscaling: {type: string, optional: true}
          appconfig: {type: string, optional: true}
          appflow: {type: string, optional: true}
          appintegrations: {type: string, optional: true}
          appintegrationsservice: {type: string, optional: true}
          applicationautoscaling: {type: string, optional: true}
          applicationcostprofiler: {type: string, optional: true}
          applicationdiscovery: {type: string, optional: true}
          applicationdiscoveryservice: {type: string, optional: true}
          applicationinsights: {type: string, optional: true}
          appmesh: {type: string, optional: true}
          appregistry: {type: string, optional: true}
          apprunner: {type: string, optional: true}
          appstream: {type: string, optional: true}
          appsync: {type: string, optional: true}
          athena: {type: string, optional: true}
          auditmanager: {type: string, optional: true}
          augmentedairuntime: {type: string, optional: true}
          autoscaling: {type: string, optional: true}
          autoscalingplans: {type: string, optional: true}
          backup: {type: string, optional: true}
          batch: {type: string, optional: true}
          braket: {type: string, optional: true}
          budgets: {type: string, optional: true}
          chime: {type: string, optional: true}
          cloud9: {type: string, optional: true}
          cloudcontrol: {type: string, optional: true}
          cloudcontrolapi: {type: string, optional: true}
          clouddirectory: {type: string, optional: true}
          cloudformation: {type: string, optional: true}
          cloudfront: {type: string, optional: true}
          cloudhsm: {type: string, optional: true}
          cloudhsmv2: {type: string, optional: true}
          cloudsearch: {type: string, optional: true}
          cloudsearchdomain: {type: string, optional: true}
          cloudtrail: {type: string, optional: true}
          cloudwatch: {type: string, optional: true}
          cloudwatchevents: {type: string, optional: true}
          cloudwatchlogs: {type: string, optional: true}
          codeartifact: {type: string, optional: true}
          codebuild: {type: string, optional: true}
          codecommit: {type: string, optional: true}
          codedeploy: {type: string, optional: true}
          codeguruprofiler: {type: string, optional: true}
          codegurureviewer: {type: string, optional: true}
          codepipeline: {type: string, optional: true}
          codestar: {type: string, optional: true}
          codestarconnections: {type: string, optional: true}
          codestarnotifications: {type: string, optional: true}
          cognitoidentity: {type: string, optional: true}
          cognitoidentityprovider: {type: string, optional: true}
          cognitoidp: {type: string, optional: true}
          cognitosync: {type: string, optional: true}
          comprehend: {type: string, optional: true}
          comprehendmedical: {type: string, optional: true}
          config: {type: string, optional: true}
          configservice: {type: string, optional: true}
          connect: {type: string, optional: true}
          connectcontactlens: {type: string, optional: true}
          connectparticipant: {type: string, optional: true}
          costandusagereportservice: {type: string, optional: true}
          costexplorer: {type: string, optional: true}
          cur: {type: string, optional: true}
          databasemigration: {type: string, optional: true}
          databasemigrationservice: {type: string, optional: true}
          dataexchange: {type: string, optional: true}
          datapipeline: {type: string, optional: true}
          datasync: {type: string, optional: true}
          dax: {type: string, optional: true}
          detective: {type: string, optional: true}
          devicefarm: {type: string, optional: true}
          devopsguru: {type: string, optional: true}
          directconnect: {type: string, optional: true}
          dlm: {type: string, optional: true}
          dms: {type: string, optional: true}
          docdb: {type: string, optional: true}
          ds: {type: string, optional: true}
          dynamodb: {type: string, optional: true}
          dynamodbstreams: {type: string, optional: true}
          ec2: {type: string, optional: true}
          ec2instanceconnect: {type: string, optional: true}
          ecr: {type: string, optional: true}
          ecrpublic: {type: string, optional: true}
          ecs: {type: string, optional: true}
          efs: {type: string, optional: true}
          eks: {type: string, optional: true}
          elasticache: {type: string, optional: true}
          elasticbeanstalk: {type: string, optional: true}
          elasticinference: {type: string, optional: true}
          elasticsearch: {type: string, optional: true}
          elasticsearchservice: {type: string, optional: true}
          elastictranscoder: {type: string, optional: true}
          elb: {type: string, optional: true}
          elbv2: {type: string, optional: true}
          emr: {type: string, optional: true}
          emrcontainers: {type: string, optional: true}
          es: {type: string, optional: true}
          eventbridge: {type: string, optional: true}
          events: {type: string, optional: true}
          finspace: {type: string, optional: true}
          finspacedata: {type: string, optional: true}
          firehose: {type: string, optional: true}
          fis: {type: string, optional: true}
          fms: {type: string, optional: true}
          forecast: {type: string, optional: true}
          forecastquery: {type: string, optional: true}
          forecastqueryservice: {type: string, optional: true}
          forecastservice: {type: string, optional: true}
          frauddetector: {type: string, optional: true}
          fsx: {type: string, optional: true}
          gamelift: {type: string, optional: true}
          glacier: {type: string, optional: true}
          globalaccelerator: {type: string, optional: true}
          glue: {type: string, optional: true}
          gluedatabrew: {type: string, optional: true}
          greengrass: {type: string, optional: true}
          greengrassv2: {type: string, optional: true}
          groundstation: {type: string, optional: true}
          guardduty: {type: string, optional: true}
          health: {type: string, optional: true}
          healthlake: {type: string, optional: true}
          honeycode: {type: string, optional: true}
          iam: {type: string, optional: true}
          identitystore: {type: string, optional: true}
          imagebuilder: {type: string, optional: true}
          inspector: {type: string, optional: true}
          iot: {type: string, optional: true}
          iot1clickdevices: {type: string, optional: true}
          iot1clickdevicesservice: {type: string, optional: true}
          iot1clickprojects: {type: string, optional: true}
          iotanalytics: {type: string, optional: true}
          iotdataplane: {type: string, optional: true}
          iotdeviceadvisor: {type: string, optional: true}
          iotevents: {type: string, optional: true}
          ioteventsdata: {type: string, optional: true}
          iotfleethub: {type: string, optional: true}
          iotjobsdataplane: {type: string, optional: true}
          iotsecuretunneling: {type: string, optional: true}
          iotsitewise: {type: string, optional: true}
          iotthingsgraph: {type: string, optional: true}
          iotwireless: {type: string, optional: true}
          kafka: {type: string, optional: true}
          kafkaconnect: {type: string, optional: true}
          kendra: {type: string, optional: true}
          kinesis: {type: string, optional: true}
          kinesisanalytics: {type: string, optional: true}
          kinesisanalyticsv2: {type: string, optional: true}
          kinesisvideo: {type: string, optional: true}
          kinesisvideoarchivedmedia: {type: string, optional: true}
          kinesisvideomedia: {type: string, optional: true}
          kinesisvideosignalingchannels: {type: string, optional: true}
          kms: {type: string, optional: true}
          lakeformation: {type: string, optional: true}
          lambda: {type: string, optional: true}
          lexmodelbuilding: {type: string, optional: true}
          lexmodelbuildingservice: {type: string, optional: true}
          lexmodels: {type: string, optional: true}
          lexmodelsv2: {type: string, optional: true}
          lexruntime: {type: string, optional: true}
          lexruntimeservice: {type: string, optional: true}
          lexruntimev2: {type: string, optional: true}
          licensemanager: {type: string, optional: true}
          lightsail: {type: string, optional: true}
          location: {type: string, optional: true}
          lookoutequipment: {type: string, optional: true}
          lookoutforvision: {type: string, optional: true}
          lookoutmetrics: {type: string, optional: true}
          machinelearning: {type: string, optional: true}
          macie: {type: string, optional: true}
          macie2: {type: string, optional: true}
          managedblockchain: {type: string, optional: true}
          marketplacecatalog: {type: string, optional: true}
          marketplacecommerceanalytics: {type: string, optional: true}
          marketplaceentitlement: {type: string, optional: true}
          marketplaceentitlementservice: {type: string, optional: true}
          marketplacemetering: {type: string, optional: true}
          mediaconnect: {type: string, optional: true}
          mediaconvert: {type: string, optional: true}
          medialive: {type: string, optional: true}
          mediapackage: {type: string, optional: true}
          mediapackagevod: {type: string, optional: true}
          mediastore: {type: string, optional: true}
          mediastoredata: {type: string, optional: true}
          mediatailor: {type: string, optional: true}
          memorydb: {type: string, optional: true}
          mgn: {type: string, optional: true}
          migrationhub: {type: string, optional: true}
          migrationhubconfig: {type: string, optional: true}
          mobile: {type: string, optional: true}
          mobileanalytics: {type: string, optional: true}
          mq: {type: string, optional: true}
          mturk: {type: string, optional: true}
          mwaa: {type: string, optional: true}
          neptune: {type: string, optional: true}
          networkfirewall: {type: string, optional: true}
          networkmanager: {type: string, optional: true}
          nimblestudio: {type: string, optional: true}
          opsworks: {type: string, optional: true}
          opsworkscm: {type: string, optional: true}
          organizations: {type: string, optional: true}
          outposts: {type: string, optional: true}
          personalize: {type: string, optional: true}
          personalizeevents: {type: string, optional: true}
          personalizeruntime: {type: string, optional: true}
          pi: {type: string, optional: true}
          pinpoint: {type: string, optional: true}
          pinpointemail: {type: string, optional: true}
          pinpointsmsvoice: {type: string, optional: true}
          polly: {type: string, optional: true}
          pricing: {type: string, optional: true}
          prometheus: {type: string, optional: true}
          prometheusservice: {type: string, optional: true}
          proton: {type: string, optional: true}
          qldb: {type: string, optional: true}
          qldbsession: {type: string, optional: true}
          quicksight: {type: string, optional: true}
          ram: {type: string, optional: true}
          rds: {type: string, optional: true}
          rdsdata: {type: string, optional: true}
          rdsdataservice: {type: string, optional: true}
          redshift: {type: string, optional: true}
          redshiftdata: {type: string, optional: true}
          rekognition: {type: string, optional: true}
          resourcegroups: {type: string, optional: true}
          resourcegroupstagging: {type: string, optional: true}
          resourcegroupstaggingapi: {type: string, optional: true}
          robomaker: {type: string, optional: true}
          route53: {type: string, optional: true}
          route53domains: {type: string, optional: true}
          route53recoverycontrolconfig: {type: string, optional: true}
          route53recoveryreadiness: {type: string, optional: true}
          route53resolver: {type: string, optional: true}
          s3: {type: string, optional: true}
          s3control: {type: string, optional: true}
          s3outposts: {type: string, optional: true}
          sagemaker: {type: string, optional: true}
          sagemakeredgemanager: {type: string, optional: true}
          sagemakerfeaturestoreruntime: {type: string, optional: true}
          sagemakerruntime: {type: string, optional: true}
          savingsplans: {type: string, optional: true}
          schemas: {type: string, optional: true}
          sdb: {type: string, optional: true}
          secretsmanager: {type: string, optional: true}
          securityhub: {type: string, optional: true}
          serverlessapplicationrepository: {type: string, optional: true}
          serverlessapprepo: {type: string, optional: true}
          serverlessrepo: {type: string, optional: true}
          servicecatalog: {type: string, optional: true}
          servicediscovery: {type: string, optional: true}
          servicequotas: {type: string, optional: true}
          ses: {type: string, optional: true}
          sesv2: {type: string, optional: true}
          sfn: {type: string, optional: true}
          shield: {type: string, optional: true}
          signer: {type: string, optional: true}
          simpledb: {type: string, optional: true}
          sms: {type: string, optional: true}
          snowball: {type: string, optional: true}
          sns: {type: string, optional: true}
          sqs: {type: string, optional: true}
          ssm: {type: string, optional: true}
          ssmcontacts: {type: string, optional: true}
          ssmincidents: {type: string, optional: true}
          sso: {type: string, optional: true}
          ssoadmin: {type: string, optional: true}
          ssooidc: {type: string, optional: true}
          stepfunctions: {type: string, optional: true}
          storagegateway: {type: string, optional: true}
          sts: {type: string, optional: true}
          support: {type: string, optional: true}
          swf: {type: string, optional: true}
          synthetics: {type: string, optional: true}
          textract: {type: string, optional: true}
          timestreamquery: {type: string, optional: true}
          timestreamwrite: {type: string, optional: true}
          transcribe: {type: string, optional: true}
          transcribeservice: {type: string, optional: true}
          transcribestreaming: {type: string, optional: true}
          transcribestreamingservice: {type: string, optional: true}
          transfer: {type: string, optional: true}
          translate: {type: string, optional: true}
          waf: {type: string, optional: true}
          wafregional: {type: string, optional: true}
          wafv2: {type: string, optional: true}
          wellarchitected: {type: string, optional: true}
          workdocs: {type: string, optional: true}
          worklink: {type: string, optional: true}
          workmail: {type: string, optional: true}
          workmailmessageflow: {type: string, optional: true}
          workspaces: {type: string, optional: true}
          xray: {type: string, optional: true}
    ignore_tags:
      nesting_mode: list
      block:
        attributes:
          key_prefixes:
            type: [set, string]
            optional: true
          keys:
            type: [set, string]
            optional: true
      max_items: 1
resource_schemas: [aws_accessanalyzer_analyzer, aws_account_alternate_contact, aws_acm_certificate, aws_acm_certificate_validation, aws_acmpca_certificate, aws_acmpca_certificate_authority, aws_acmpca_certificate_authority_certificate, aws_alb, aws_alb_listener, aws_alb_listener_certificate, aws_alb_listener_rule, aws_alb_target_group, aws_alb_target_group_attachment, aws_ami, aws_ami_copy, aws_ami_from_instance, aws_ami_launch_permission, aws_amplify_app, aws_amplify_backend_environment, aws_amplify_branch, aws_amplify_domain_association, aws_amplify_webhook, aws_api_gateway_account, aws_api_gateway_api_key, aws_api_gateway_authorizer, aws_api_gateway_base_path_mapping, aws_api_gateway_client_certificate, aws_api_gateway_deployment, aws_api_gateway_documentation_part, aws_api_gateway_documentation_version, aws_api_gateway_domain_name, aws_api_gateway_gateway_response, aws_api_gateway_integration, aws_api_gateway_integration_response, aws_api_gateway_method, aws_api_gateway_method_response, aws_api_gateway_method_settings, aws_api_gateway_model, aws_api_gateway_request_validator, aws_api_gateway_resource, aws_api_gateway_rest_api, aws_api_gateway_rest_api_policy, aws_api_gateway_stage, aws_api_gateway_usage_plan, aws_api_gateway_usage_plan_key, aws_api_gateway_vpc_link, aws_apigatewayv2_api, aws_apigatewayv2_api_mapping, aws_apigatewayv2_authorizer, aws_apigatewayv2_deployment, aws_apigatewayv2_domain_name, aws_apigatewayv2_integration, aws_apigatewayv2_integration_response, aws_apigatewayv2_model, aws_apigatewayv2_route, aws_apigatewayv2_route_response, aws_apigatewayv2_stage, aws_apigatewayv2_vpc_link, aws_app_cookie_stickiness_policy, aws_appautoscaling_policy, aws_appautoscaling_scheduled_action, aws_appautoscaling_target, aws_appconfig_application, aws_appconfig_configuration_profile, aws_appconfig_deployment, aws_appconfig_deployment_strategy, aws_appconfig_environment, aws_appconfig_hosted_configuration_version, aws_appmesh_gateway_route, aws_appmesh_mesh, aws_appmesh_route, aws_appmesh_virtual_gateway, aws_appmesh_virtual_node, aws_appmesh_virtual_router, aws_appmesh_virtual_service, aws_apprunner_auto_scaling_configuration_version, aws_apprunner_connection, aws_apprunner_custom_domain_association, aws_apprunner_service, aws_appstream_directory_config, aws_appstream_fleet, aws_appstream_fleet_stack_association, aws_appstream_image_builder, aws_appstream_stack, aws_appstream_user, aws_appstream_user_stack_association, aws_appsync_api_cache, aws_appsync_api_key, aws_appsync_datasource, aws_appsync_domain_name, aws_appsync_domain_name_api_association, aws_appsync_function, aws_appsync_graphql_api, aws_appsync_resolver, aws_athena_database, aws_athena_named_query, aws_athena_workgroup, aws_autoscaling_attachment, aws_autoscaling_group, aws_autoscaling_group_tag, aws_autoscaling_lifecycle_hook, aws_autoscaling_notification, aws_autoscaling_policy, aws_autoscaling_schedule, aws_autoscalingplans_scaling_plan, aws_backup_global_settings, aws_backup_plan, aws_backup_region_settings, aws_backup_selection, aws_backup_vault, aws_backup_vault_lock_configuration, aws_backup_vault_notifications, aws_backup_vault_policy, aws_batch_compute_environment, aws_batch_job_definition, aws_batch_job_queue, aws_batch_scheduling_policy, aws_budgets_budget, aws_budgets_budget_action, aws_chime_voice_connector, aws_chime_voice_connector_group, aws_chime_voice_connector_logging, aws_chime_voice_connector_origination, aws_chime_voice_connector_streaming, aws_chime_voice_connector_termination, aws_chime_voice_connector_termination_credentials, aws_cloud9_environment_ec2, aws_cloud9_environment_membership, aws_cloudcontrolapi_resource, aws_cloudformation_stack, aws_cloudformation_stack_set, aws_cloudformation_stack_set_instance, aws_cloudformation_type, aws_cloudfront_cache_policy, aws_cloudfront_distribution, aws_cloudfront_field_level_encryption_config, aws_cloudfront_field_level_encryption_profile, aws_cloudfront_function, aws_cloudfront_key_group, aws_cloudfront_monitoring_subscription, aws_cloudfront_origin_access_identity, aws_cloudfront_origin_request_policy, aws_cloudfront_public_key, aws_cloudfront_realtime_log_config, aws_cloudfront_response_headers_policy, aws_cloudhsm_v2_cluster, aws_cloudhsm_v2_hsm, aws_cloudsearch_domain, aws_cloudsearch_domain_service_access_policy, aws_cloudtrail, aws_cloudwatch_composite_alarm, aws_cloudwatch_dashboard, aws_cloudwatch_event_api_destination, aws_cloudwatch_event_archive, aws_cloudwatch_event_bus, aws_cloudwatch_event_bus_policy, aws_cloudwatch_event_connection, aws_cloudwatch_event_permission, aws_cloudwatch_event_rule, aws_cloudwatch_event_target, aws_cloudwatch_log_destination, aws_cloudwatch_log_destination_policy, aws_cloudwatch_log_group, aws_cloudwatch_log_metric_filter, aws_cloudwatch_log_resource_policy, aws_cloudwatch_log_stream, aws_cloudwatch_log_subscription_filter, aws_cloudwatch_metric_alarm, aws_cloudwatch_metric_stream, aws_cloudwatch_query_definition, aws_codeartifact_domain, aws_codeartifact_domain_permissions_policy, aws_codeartifact_repository, aws_codeartifact_repository_permissions_policy, aws_codebuild_project, aws_codebuild_report_group, aws_codebuild_resource_policy, aws_codebuild_source_credential, aws_codebuild_webhook, aws_codecommit_approval_rule_template, aws_codecommit_approval_rule_template_association, aws_codecommit_repository, aws_codecommit_trigger, aws_codedeploy_app, aws_codedeploy_deployment_config, aws_codedeploy_deployment_group, aws_codepipeline, aws_codepipeline_webhook, aws_codestarconnections_connection, aws_codestarconnections_host, aws_codestarnotifications_notification_rule, aws_cognito_identity_pool, aws_cognito_identity_pool_provider_principal_tag, aws_cognito_identity_pool_roles_attachment, aws_cognito_identity_provider, aws_cognito_resource_server, aws_cognito_user_group, aws_cognito_user_pool, aws_cognito_user_pool_client, aws_cognito_user_pool_domain, aws_cognito_user_pool_ui_customization, aws_config_aggregate_authorization, aws_config_config_rule, aws_config_configuration_aggregator, aws_config_configuration_recorder, aws_config_configuration_recorder_status, aws_config_conformance_pack, aws_config_delivery_channel, aws_config_organization_conformance_pack, aws_config_organization_custom_rule, aws_config_organization_managed_rule, aws_config_remediation_configuration, aws_connect_bot_association, aws_connect_contact_flow, aws_connect_contact_flow_module, aws_connect_hours_of_operation, aws_connect_instance, aws_connect_lambda_function_association, aws_connect_queue, aws_connect_quick_connect, aws_connect_security_profile, aws_cur_report_definition, aws_customer_gateway, aws_dataexchange_data_set, aws_datapipeline_pipeline, aws_datapipeline_pipeline_definition, aws_datasync_agent, aws_datasync_location_efs, aws_datasync_location_fsx_lustre_file_system, aws_datasync_location_fsx_windows_file_system, aws_datasync_location_hdfs, aws_datasync_location_nfs, aws_datasync_location_s3, aws_datasync_location_smb, aws_datasync_task, aws_dax_cluster, aws_dax_parameter_group, aws_dax_subnet_group, aws_db_cluster_snapshot, aws_db_event_subscription, aws_db_instance, aws_db_instance_role_association, aws_db_option_group, aws_db_parameter_group, aws_db_proxy, aws_db_proxy_default_target_group, aws_db_proxy_endpoint, aws_db_proxy_target, aws_db_security_group, aws_db_snapshot, aws_db_subnet_group, aws_default_network_acl, aws_default_route_table, aws_default_security_group, aws_default_subnet, aws_default_vpc, aws_default_vpc_dhcp_options, aws_detective_graph, aws_detective_invitation_accepter, aws_detective_member, aws_devicefarm_device_pool, aws_devicefarm_instance_profile, aws_devicefarm_network_profile, aws_devicefarm_project, aws_devicefarm_test_grid_project, aws_devicefarm_upload, aws_directory_service_conditional_forwarder, aws_directory_service_directory, aws_directory_service_log_subscription, aws_dlm_lifecycle_policy, aws_dms_certificate, aws_dms_endpoint, aws_dms_event_subscription, aws_dms_replication_instance, aws_dms_replication_subnet_group, aws_dms_replication_task, aws_docdb_cluster, aws_docdb_cluster_instance, aws_docdb_cluster_parameter_group, aws_docdb_cluster_snapshot, aws_docdb_global_cluster, aws_docdb_subnet_group, aws_dx_bgp_peer, aws_dx_connection, aws_dx_connection_association, aws_dx_connection_confirmation, aws_dx_gateway, aws_dx_gateway_association, aws_dx_gateway_association_proposal, aws_dx_hosted_connection, aws_dx_hosted_private_virtual_interface, aws_dx_hosted_private_virtual_interface_accepter, aws_dx_hosted_public_virtual_interface, aws_dx_hosted_public_virtual_interface_accepter, aws_dx_hosted_transit_virtual_interface, aws_dx_hosted_transit_virtual_interface_accepter, aws_dx_lag, aws_dx_private_virtual_interface, aws_dx_public_virtual_interface, aws_dx_transit_virtual_interface, aws_dynamodb_global_table, aws_dynamodb_kinesis_streaming_destination, aws_dynamodb_table, aws_dynamodb_table_item, aws_dynamodb_tag, aws_ebs_default_kms_key, aws_ebs_encryption_by_default, aws_ebs_snapshot, aws_ebs_snapshot_copy, aws_ebs_snapshot_import, aws_ebs_volume, aws_ec2_availability_zone_group, aws_ec2_capacity_reservation, aws_ec2_carrier_gateway, aws_ec2_client_vpn_authorization_rule, aws_ec2_client_vpn_endpoint, aws_ec2_client_vpn_network_association, aws_ec2_client_vpn_route, aws_ec2_fleet, aws_ec2_host, aws_ec2_local_gateway_route, aws_ec2_local_gateway_route_table_vpc_association, aws_ec2_managed_prefix_list, aws_ec2_managed_prefix_list_entry, aws_ec2_subnet_cidr_reservation, aws_ec2_tag, aws_ec2_traffic_mirror_filter, aws_ec2_traffic_mirror_filter_rule, aws_ec2_traffic_mirror_session, aws_ec2_traffic_mirror_target, aws_ec2_transit_gateway, aws_ec2_transit_gateway_peering_attachment, aws_ec2_transit_gateway_peering_attachment_accepter, aws_ec2_transit_gateway_prefix_list_reference, aws_ec2_transit_gateway_route, aws_ec2_transit_gateway_route_table, aws_ec2_transit_gateway_route_table_association, aws_ec2_transit_gateway_route_table_propagation, aws_ec2_transit_gateway_vpc_attachment, aws_ec2_transit_gateway_vpc_attachment_accepter, aws_ecr_lifecycle_policy, aws_ecr_pull_through_cache_rule, aws_ecr_registry_policy, aws_ecr_registry_scanning_configuration, aws_ecr_replication_configuration, aws_ecr_repository, aws_ecr_repository_policy, aws_ecrpublic_repository, aws_ecrpublic_repository_policy, aws_ecs_account_setting_default, aws_ecs_capacity_provider, aws_ecs_cluster, aws_ecs_cluster_capacity_providers, aws_ecs_service, aws_ecs_tag, aws_ecs_task_definition, aws_ecs_task_set, aws_efs_access_point, aws_efs_backup_policy, aws_efs_file_system, aws_efs_file_system_policy, aws_efs_mount_target, aws_egress_only_internet_gateway, aws_eip, aws_eip_association, aws_eks_addon, aws_eks_cluster, aws_eks_fargate_profile, aws_eks_identity_provider_config, aws_eks_node_group, aws_elastic_beanstalk_application, aws_elastic_beanstalk_application_version, aws_elastic_beanstalk_configuration_template, aws_elastic_beanstalk_environment, aws_elasticache_cluster, aws_elasticache_global_replication_group, aws_elasticache_parameter_group, aws_elasticache_replication_group, aws_elasticache_security_group, aws_elasticache_subnet_group, aws_elasticache_user, aws_elasticache_user_group, aws_elasticsearch_domain, aws_elasticsearch_domain_policy, aws_elasticsearch_domain_saml_options, aws_elastictranscoder_pipeline, aws_elastictranscoder_preset, aws_elb, aws_elb_attachment, aws_emr_cluster, aws_emr_instance_fleet, aws_emr_instance_group, aws_emr_managed_scaling_policy, aws_emr_security_configuration, aws_emr_studio, aws_emr_studio_session_mapping, aws_flow_log, aws_fms_admin_account, aws_fms_policy, aws_fsx_backup, aws_fsx_data_repository_association, aws_fsx_lustre_file_system, aws_fsx_ontap_file_system, aws_fsx_ontap_storage_virtual_machine, aws_fsx_ontap_volume, aws_fsx_openzfs_file_system, aws_fsx_openzfs_snapshot, aws_fsx_openzfs_volume, aws_fsx_windows_file_system, aws_gamelift_alias, aws_gamelift_build, aws_gamelift_fleet, aws_gamelift_game_session_queue, aws_glacier_vault, aws_glacier_vault_lock, aws_globalaccelerator_accelerator, aws_globalaccelerator_endpoint_group, aws_globalaccelerator_listener, aws_glue_catalog_database, aws_glue_catalog_table, aws_glue_classifier, aws_glue_connection, aws_glue_crawler, aws_glue_data_catalog_encryption_settings, aws_glue_dev_endpoint, aws_glue_job, aws_glue_ml_transform, aws_glue_partition, aws_glue_partition_index, aws_glue_registry, aws_glue_resource_policy, aws_glue_schema, aws_glue_security_configuration, aws_glue_trigger, aws_glue_user_defined_function, aws_glue_workflow, aws_guardduty_detector, aws_guardduty_filter, aws_guardduty_invite_accepter, aws_guardduty_ipset, aws_guardduty_member, aws_guardduty_organization_admin_account, aws_guardduty_organization_configuration, aws_guardduty_publishing_destination, aws_guardduty_threatintelset, aws_iam_access_key, aws_iam_account_alias, aws_iam_account_password_policy, aws_iam_group, aws_iam_group_membership, aws_iam_group_policy, aws_iam_group_policy_attachment, aws_iam_instance_profile, aws_iam_openid_connect_provider, aws_iam_policy, aws_iam_policy_attachment, aws_iam_role, aws_iam_role_policy, aws_iam_role_policy_attachment, aws_iam_saml_provider, aws_iam_server_certificate, aws_iam_service_linked_role, aws_iam_user, aws_iam_user_group_membership, aws_iam_user_login_profile, aws_iam_user_policy, aws_iam_user_policy_attachment, aws_iam_user_ssh_key, aws_imagebuilder_component, aws_imagebuilder_distribution_configuration, aws_imagebuilder_image, aws_imagebuilder_image_pipeline, aws_imagebuilder_image_recipe, aws_imagebuilder_infrastructure_configuration, aws_inspector_assessment_target, aws_inspector_assessment_template, aws_inspector_resource_group, aws_instance, aws_internet_gateway, aws_iot_authorizer, aws_iot_certificate, aws_iot_policy, aws_iot_policy_attachment, aws_iot_role_alias, aws_iot_thing, aws_iot_thing_group, aws_iot_thing_group_membership, aws_iot_thing_principal_attachment, aws_iot_thing_type, aws_iot_topic_rule, aws_key_pair, aws_kinesis_analytics_application, aws_kinesis_firehose_delivery_stream, aws_kinesis_stream, aws_kinesis_stream_consumer, aws_kinesis_video_stream, aws_kinesisanalyticsv2_application, aws_kinesisanalyticsv2_application_snapshot, aws_kms_alias, aws_kms_ciphertext, aws_kms_external_key, aws_kms_grant, aws_kms_key, aws_kms_replica_external_key, aws_kms_replica_key, aws_lakeformation_data_lake_settings, aws_lakeformation_permissions, aws_lakeformation_resource, aws_lambda_alias, aws_lambda_code_signing_config, aws_lambda_event_source_mapping, aws_lambda_function, aws_lambda_function_event_invoke_config, aws_lambda_invocation, aws_lambda_layer_version, aws_lambda_layer_version_permission, aws_lambda_permission, aws_lambda_provisioned_concurrency_config, aws_launch_configuration, aws_launch_template, aws_lb, aws_lb_cookie_stickiness_policy, aws_lb_listener, aws_lb_listener_certificate, aws_lb_listener_rule, aws_lb_ssl_negotiation_policy, aws_lb_target_group, aws_lb_target_group_attachment, aws_lex_bot, aws_lex_bot_alias, aws_lex_intent, aws_lex_slot_type, aws_licensemanager_association, aws_licensemanager_license_configuration, aws_lightsail_domain, aws_lightsail_instance, aws_lightsail_instance_public_ports, aws_lightsail_key_pair, aws_lightsail_static_ip, aws_lightsail_static_ip_attachment, aws_load_balancer_backend_server_policy, aws_load_balancer_listener_policy, aws_load_balancer_policy, aws_macie2_account, aws_macie2_classification_job, aws_macie2_custom_data_identifier, aws_macie2_findings_filter, aws_macie2_invitation_accepter, aws_macie2_member, aws_macie2_organization_admin_account, aws_macie_member_account_association, aws_macie_s3_bucket_association, aws_main_route_table_association, aws_media_convert_queue, aws_media_package_channel, aws_media_store_container, aws_media_store_container_policy, aws_memorydb_acl, aws_memorydb_cluster, aws_memorydb_parameter_group, aws_memorydb_snapshot, aws_memorydb_subnet_group, aws_memorydb_user, aws_mq_broker, aws_mq_configuration, aws_msk_cluster, aws_msk_configuration, aws_msk_scram_secret_association, aws_mskconnect_custom_plugin, aws_mskconnect_worker_configuration, aws_mwaa_environment, aws_nat_gateway, aws_neptune_cluster, aws_neptune_cluster_endpoint, aws_neptune_cluster_instance, aws_neptune_cluster_parameter_group, aws_neptune_cluster_snapshot, aws_neptune_event_subscription, aws_neptune_parameter_group, aws_neptune_subnet_group, aws_network_acl, aws_network_acl_rule, aws_network_interface, aws_network_interface_attachment, aws_network_interface_sg_attachment, aws_networkfirewall_firewall, aws_networkfirewall_firewall_policy, aws_networkfirewall_logging_configuration, aws_networkfirewall_resource_policy, aws_networkfirewall_rule_group, aws_opsworks_application, aws_opsworks_custom_layer, aws_opsworks_ganglia_layer, aws_opsworks_haproxy_layer, aws_opsworks_instance, aws_opsworks_java_app_layer, aws_opsworks_memcached_layer, aws_opsworks_mysql_layer, aws_opsworks_nodejs_app_layer, aws_opsworks_permission, aws_opsworks_php_app_layer, aws_opsworks_rails_app_layer, aws_opsworks_rds_db_instance, aws_opsworks_stack, aws_opsworks_static_web_layer, aws_opsworks_user_profile, aws_organizations_account, aws_organizations_delegated_administrator, aws_organizations_organization, aws_organizations_organizational_unit, aws_organizations_policy, aws_organizations_policy_attachment, aws_pinpoint_adm_channel, aws_pinpoint_apns_channel, aws_pinpoint_apns_sandbox_channel, aws_pinpoint_apns_voip_channel, aws_pinpoint_apns_voip_sandbox_channel, aws_pinpoint_app, aws_pinpoint_baidu_channel, aws_pinpoint_email_channel, aws_pinpoint_event_stream, aws_pinpoint_gcm_channel, aws_pinpoint_sms_channel, aws_placement_group, aws_prometheus_alert_manager_definition, aws_prometheus_rule_group_namespace, aws_prometheus_workspace, aws_proxy_protocol_policy, aws_qldb_ledger, aws_quicksight_data_source, aws_quicksight_group, aws_quicksight_group_membership, aws_quicksight_user, aws_ram_principal_association, aws_ram_resource_association, aws_ram_resource_share, aws_ram_resource_share_accepter, aws_rds_cluster, aws_rds_cluster_endpoint, aws_rds_cluster_instance, aws_rds_cluster_parameter_group, aws_rds_cluster_role_association, aws_rds_global_cluster, aws_redshift_cluster, aws_redshift_event_subscription, aws_redshift_parameter_group, aws_redshift_scheduled_action, aws_redshift_security_group, aws_redshift_snapshot_copy_grant, aws_redshift_snapshot_schedule, aws_redshift_snapshot_schedule_association, aws_redshift_subnet_group, aws_resourcegroups_group, aws_route, aws_route53_delegation_set, aws_route53_health_check, aws_route53_hosted_zone_dnssec, aws_route53_key_signing_key, aws_route53_query_log, aws_route53_record, aws_route53_resolver_dnssec_config, aws_route53_resolver_endpoint, aws_route53_resolver_firewall_config, aws_route53_resolver_firewall_domain_list, aws_route53_resolver_firewall_rule, aws_route53_resolver_firewall_rule_group, aws_route53_resolver_firewall_rule_group_association, aws_route53_resolver_query_log_config, aws_route53_resolver_query_log_config_association, aws_route53_resolver_rule, aws_route53_resolver_rule_association, aws_route53_vpc_association_authorization, aws_route53_zone, aws_route53_zone_association, aws_route53recoverycontrolconfig_cluster, aws_route53recoverycontrolconfig_control_panel, aws_route53recoverycontrolconfig_routing_control, aws_route53recoverycontrolconfig_safety_rule, aws_route53recoveryreadiness_cell, aws_route53recoveryreadiness_readiness_check, aws_route53recoveryreadiness_recovery_group, aws_route53recoveryreadiness_resource_set, aws_route_table, aws_route_table_association, aws_s3_access_point, aws_s3_account_public_access_block, aws_s3_bucket, aws_s3_bucket_analytics_configuration, aws_s3_bucket_intelligent_tiering_configuration, aws_s3_bucket_inventory, aws_s3_bucket_metric, aws_s3_bucket_notification, aws_s3_bucket_object, aws_s3_bucket_ownership_controls, aws_s3_bucket_policy, aws_s3_bucket_public_access_block, aws_s3_bucket_replication_configuration, aws_s3_object_copy, aws_s3control_access_point_policy, aws_s3control_bucket, aws_s3control_bucket_lifecycle_configuration, aws_s3control_bucket_policy, aws_s3control_multi_region_access_point, aws_s3control_multi_region_access_point_policy, aws_s3control_object_lambda_access_point, aws_s3control_object_lambda_access_point_policy, aws_s3outposts_endpoint, aws_sagemaker_app, aws_sagemaker_app_image_config, aws_sagemaker_code_repository, aws_sagemaker_device, aws_sagemaker_device_fleet, aws_sagemaker_domain, aws_sagemaker_endpoint, aws_sagemaker_endpoint_configuration, aws_sagemaker_feature_group, aws_sagemaker_flow_definition, aws_sagemaker_human_task_ui, aws_sagemaker_image, aws_sagemaker_image_version, aws_sagemaker_model, aws_sagemaker_model_package_group, aws_sagemaker_model_package_group_policy, aws_sagemaker_notebook_instance, aws_sagemaker_notebook_instance_lifecycle_configuration, aws_sagemaker_project, aws_sagemaker_studio_lifecycle_config, aws_sagemaker_user_profile, aws_sagemaker_workforce, aws_sagemaker_workteam, aws_schemas_discoverer, aws_schemas_registry, aws_schemas_schema, aws_secretsmanager_secret, aws_secretsmanager_secret_policy, aws_secretsmanager_secret_rotation, aws_secretsmanager_secret_version, aws_security_group, aws_security_group_rule, aws_securityhub_account, aws_securityhub_action_target, aws_securityhub_finding_aggregator, aws_securityhub_insight, aws_securityhub_invite_accepter, aws_securityhub_member, aws_securityhub_organization_admin_account, aws_securityhub_organization_configuration, aws_securityhub_product_subscription, aws_securityhub_standards_control, aws_securityhub_standards_subscription, aws_serverlessapplicationrepository_cloudformation_stack, aws_service_discovery_http_namespace, aws_service_discovery_instance, aws_service_discovery_private_dns_namespace, aws_service_discovery_public_dns_namespace, aws_service_discovery_service, aws_servicecatalog_budget_resource_association, aws_servicecatalog_constraint, aws_servicecatalog_organizations_access, aws_servicecatalog_portfolio, aws_servicecatalog_portfolio_share, aws_servicecatalog_principal_portfolio_association, aws_servicecatalog_product, aws_servicecatalog_product_portfolio_association, aws_servicecatalog_provisioned_product, aws_servicecatalog_provisioning_artifact, aws_servicecatalog_service_action, aws_servicecatalog_tag_option, aws_servicecatalog_tag_option_resource_association, aws_servicequotas_service_quota, aws_ses_active_receipt_rule_set, aws_ses_configuration_set, aws_ses_domain_dkim, aws_ses_domain_identity, aws_ses_domain_identity_verification, aws_ses_domain_mail_from, aws_ses_email_identity, aws_ses_event_destination, aws_ses_identity_notification_topic, aws_ses_identity_policy, aws_ses_receipt_filter, aws_ses_receipt_rule, aws_ses_receipt_rule_set, aws_ses_template, aws_sfn_activity, aws_sfn_state_machine, aws_shield_protection, aws_shield_protection_group, aws_shield_protection_health_check_association, aws_signer_signing_job, aws_signer_signing_profile, aws_signer_signing_profile_permission, aws_simpledb_domain, aws_snapshot_create_volume_permission, aws_sns_platform_application, aws_sns_sms_preferences, aws_sns_topic, aws_sns_topic_policy, aws_sns_topic_subscription, aws_spot_datafeed_subscription, aws_spot_fleet_request, aws_spot_instance_request, aws_sqs_queue, aws_sqs_queue_policy, aws_ssm_activation, aws_ssm_association, aws_ssm_document, aws_ssm_maintenance_window, aws_ssm_maintenance_window_target, aws_ssm_maintenance_window_task, aws_ssm_parameter, aws_ssm_patch_baseline, aws_ssm_patch_group, aws_ssm_resource_data_sync, aws_ssoadmin_account_assignment, aws_ssoadmin_managed_policy_attachment, aws_ssoadmin_permission_set, aws_ssoadmin_permission_set_inline_policy, aws_storagegateway_cache, aws_storagegateway_cached_iscsi_volume, aws_storagegateway_file_system_association, aws_storagegateway_gateway, aws_storagegateway_nfs_file_share, aws_storagegateway_smb_file_share, aws_storagegateway_stored_iscsi_volume, aws_storagegateway_tape_pool, aws_storagegateway_upload_buffer, aws_storagegateway_working_storage, aws_subnet, aws_swf_domain, aws_synthetics_canary, aws_timestreamwrite_database, aws_timestreamwrite_table, aws_transfer_access, aws_transfer_server, aws_transfer_ssh_key, aws_transfer_user, aws_volume_attachment, aws_vpc, aws_vpc_dhcp_options, aws_vpc_dhcp_options_association, aws_vpc_endpoint, aws_vpc_endpoint_connection_accepter, aws_vpc_endpoint_connection_notification, aws_vpc_endpoint_route_table_association, aws_vpc_endpoint_service, aws_vpc_endpoint_service_allowed_principal, aws_vpc_endpoint_subnet_association, aws_vpc_ipam, aws_vpc_ipam_organization_admin_account, aws_vpc_ipam_pool, aws_vpc_ipam_pool_cidr, aws_vpc_ipam_pool_cidr_allocation, aws_vpc_ipam_preview_next_cidr, aws_vpc_ipam_scope, aws_vpc_ipv4_cidr_block_association, aws_vpc_ipv6_cidr_block_association, aws_vpc_peering_connection, aws_vpc_peering_connection_accepter, aws_vpc_peering_connection_options, aws_vpn_connection, aws_vpn_connection_route, aws_vpn_gateway, aws_vpn_gateway_attachment, aws_vpn_gateway_route_propagation, aws_waf_byte_match_set, aws_waf_geo_match_set, aws_waf_ipset, aws_waf_rate_based_rule, aws_waf_regex_match_set, aws_waf_regex_pattern_set, aws_waf_rule, aws_waf_rule_group, aws_waf_size_constraint_set, aws_waf_sql_injection_match_set, aws_waf_web_acl, aws_waf_xss_match_set, aws_wafregional_byte_match_set, aws_wafregional_geo_match_set, aws_wafregional_ipset, aws_wafregional_rate_based_rule, aws_wafregional_regex_match_set, aws_wafregional_regex_pattern_set, aws_wafregional_rule, aws_wafregional_rule_group, aws_wafregional_size_constraint_set, aws_wafregional_sql_injection_match_set, aws_wafregional_web_acl, aws_wafregional_web_acl_association, aws_wafregional_xss_match_set, aws_wafv2_ip_set, aws_wafv2_regex_pattern_set, aws_wafv2_rule_group, aws_wafv2_web_acl, aws_wafv2_web_acl_association, aws_wafv2_web_acl_logging_configuration, aws_worklink_fleet, aws_worklink_website_certificate_authority_association, aws_workspaces_directory, aws_workspaces_ip_group, aws_workspaces_workspace, aws_xray_encryption_config, aws_xray_group, aws_xray_sampling_rule]
resource_schemas aws_ecs_cluster:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      capacity_providers:
        type: [set, string]
        optional: true
        computed: true
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
    block_types:
      configuration:
        nesting_mode: list
        block:
          block_types:
            execute_command_configuration:
              nesting_mode: list
              block:
                attributes:
                  kms_key_id: {type: string, optional: true}
                  logging: {type: string, optional: true}
                block_types:
                  log_configuration:
                    nesting_mode: list
                    block:
                      attributes:
                        cloud_watch_encryption_enabled: {type: bool, optional: true}
                        cloud_watch_log_group_name: {type: string, optional: true}
                        s3_bucket_encryption_enabled: {type: bool, optional: true}
                        s3_bucket_name: {type: string, optional: true}
                        s3_key_prefix: {type: string, optional: true}
                    max_items: 1
              max_items: 1
        max_items: 1
      default_capacity_provider_strategy:
        nesting_mode: set
        block:
          attributes:
            base: {type: number, optional: true}
            capacity_provider: {type: string, required: true}
            weight: {type: number, optional: true}
      setting:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            value: {type: string, required: true}
resource_schemas aws_ecs_clustr: null
resource_schemas aws_key_pair:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      fingerprint: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      key_name: {type: string, optional: true, computed: true}
      key_name_prefix: {type: string, optional: true, computed: true}
      key_pair_id: {type: string, computed: true}
      public_key: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
sections: [provider, resource_schemas, data_source_schemas]
