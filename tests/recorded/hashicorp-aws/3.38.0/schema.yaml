data_source_schemas aws_cloudwatch_event_target: null
data_source_schemas aws_customer_gateway:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      bgp_asn: {type: number, computed: true}
      device_name: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      ip_address: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      type: {type: string, computed: true}
    block_types:
      filter:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            values:
              type: [list, string]
              required: true
data_source_schemas aws_ecr_repository:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      encryption_configuration:
        type:
        - list
        - - object
          - {encryption_type: string, kms_key: string}
        computed: true
      id: {type: string, optional: true, computed: true}
      image_scanning_configuration:
        type:
        - list
        - - object
          - {scan_on_push: bool}
        computed: true
      image_tag_mutability: {type: string, computed: true}
      name: {type: string, required: true}
      registry_id: {type: string, optional: true, computed: true}
      repository_url: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
data_source_schemas aws_gamelift_alias: null
data_source_schemas aws_iam_role:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      assume_role_policy: {type: string, computed: true}
      create_date: {type: string, computed: true}
      description: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      max_session_duration: {type: number, computed: true}
      name: {type: string, required: true}
      path: {type: string, computed: true}
      permissions_boundary: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      unique_id: {type: string, computed: true}
data_source_schemas aws_lb:
  version: 0
  block:
    attributes:
      access_logs:
        type:
        - list
        - - object
          - {bucket: string, enabled: bool, prefix: string}
        computed: true
      arn: {type: string, optional: true, computed: true}
      arn_suffix: {type: string, computed: true}
      customer_owned_ipv4_pool: {type: string, computed: true}
      dns_name: {type: string, computed: true}
      drop_invalid_header_fields: {type: bool, computed: true}
      enable_deletion_protection: {type: bool, computed: true}
      enable_http2: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      idle_timeout: {type: number, computed: true}
      internal: {type: bool, computed: true}
      ip_address_type: {type: string, computed: true}
      load_balancer_type: {type: string, computed: true}
      name: {type: string, optional: true, computed: true}
      security_groups:
        type: [set, string]
        computed: true
      subnet_mapping:
        type:
        - set
        - - object
          - {allocation_id: string, ipv6_address: string, outpost_id: string, private_ipv4_address: string, subnet_id: string}
        computed: true
      subnets:
        type: [set, string]
        computed: true
      tags:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, computed: true}
      zone_id: {type: string, computed: true}
data_source_schemas aws_security_group:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      description: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, optional: true, computed: true}
    block_types:
      filter:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            values:
              type: [set, string]
              required: true
data_source_schemas aws_security_group_rule: null
data_source_schemas aws_sqs_queue:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      url: {type: string, computed: true}
data_source_schemas aws_ssm_parameter:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      type: {type: string, computed: true}
      value: {type: string, computed: true, sensitive: true}
      version: {type: number, computed: true}
      with_decryption: {type: bool, optional: true}
data_source_schemas aws_subnet:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      assign_ipv6_address_on_creation: {type: bool, computed: true}
      availability_zone: {type: string, optional: true, computed: true}
      availability_zone_id: {type: string, optional: true, computed: true}
      available_ip_address_count: {type: number, computed: true}
      cidr_block: {type: string, optional: true, computed: true}
      customer_owned_ipv4_pool: {type: string, computed: true}
      default_for_az: {type: bool, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      ipv6_cidr_block: {type: string, optional: true, computed: true}
      ipv6_cidr_block_association_id: {type: string, computed: true}
      map_customer_owned_ip_on_launch: {type: bool, computed: true}
      map_public_ip_on_launch: {type: bool, computed: true}
      outpost_arn: {type: string, computed: true}
      owner_id: {type: string, computed: true}
      state: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, optional: true, computed: true}
    block_types:
      filter:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, required: true}
            values:
              type: [set, string]
              required: true
data_source_schemas aws_vpc:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      cidr_block: {type: string, optional: true, computed: true}
      cidr_block_associations:
        type:
        - list
        - - object
          - {association_id: string, cidr_block: string, state: string}
        computed: true
      default: {type: bool, optional: true, computed: true}
      dhcp_options_id: {type: string, optional: true, computed: true}
      enable_dns_hostnames: {type: bool, computed: true}
      enable_dns_support: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      instance_tenancy: {type: string, computed: true}
      ipv6_association_id: {type: string, computed: true}
      ipv6_cidr_block: {type: string, computed: true}
      main_route_table_id: {type: string, computed: true}
      owner_id: {type: string, computed: true}
      state: {type: string, optional: true, computed: true}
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
              type: [set, string]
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
          acm: {type: string, optional: true}
          acmpca: {type: string, optional: true}
          amplify: {type: string, optional: true}
          apigateway: {type: string, optional: true}
          appconfig: {type: string, optional: true}
          applicationautoscaling: {type: string, optional: true}
          applicationinsights: {type: string, optional: true}
          appmesh: {type: string, optional: true}
          appstream: {type: string, optional: true}
          appsync: {type: string, optional: true}
          athena: {type: string, optional: true}
          auditmanager: {type: string, optional: true}
          autoscaling: {type: string, optional: true}
          autoscalingplans: {type: string, optional: true}
          backup: {type: string, optional: true}
          batch: {type: string, optional: true}
          budgets: {type: string, optional: true}
          cloud9: {type: string, optional: true}
          cloudformation: {type: string, optional: true}
          cloudfront: {type: string, optional: true}
          cloudhsm: {type: string, optional: true}
          cloudsearch: {type: string, optional: true}
          cloudtrail: {type: string, optional: true}
          cloudwatch: {type: string, optional: true}
          cloudwatchevents: {type: string, optional: true}
          cloudwatchlogs: {type: string, optional: true}
          codeartifact: {type: string, optional: true}
          codebuild: {type: string, optional: true}
          codecommit: {type: string, optional: true}
          codedeploy: {type: string, optional: true}
          codepipeline: {type: string, optional: true}
          codestarconnections: {type: string, optional: true}
          cognitoidentity: {type: string, optional: true}
          cognitoidp: {type: string, optional: true}
          configservice: {type: string, optional: true}
          connect: {type: string, optional: true}
          cur: {type: string, optional: true}
          dataexchange: {type: string, optional: true}
          datapipeline: {type: string, optional: true}
          datasync: {type: string, optional: true}
          dax: {type: string, optional: true}
          detective: {type: string, optional: true}
          devicefarm: {type: string, optional: true}
          directconnect: {type: string, optional: true}
          dlm: {type: string, optional: true}
          dms: {type: string, optional: true}
          docdb: {type: string, optional: true}
          ds: {type: string, optional: true}
          dynamodb: {type: string, optional: true}
          ec2: {type: string, optional: true}
          ecr: {type: string, optional: true}
          ecrpublic: {type: string, optional: true}
          ecs: {type: string, optional: true}
          efs: {type: string, optional: true}
          eks: {type: string, optional: true}
          elasticache: {type: string, optional: true}
          elasticbeanstalk: {type: string, optional: true}
          elastictranscoder: {type: string, optional: true}
          elb: {type: string, optional: true}
          emr: {type: string, optional: true}
          emrcontainers: {type: string, optional: true}
          es: {type: string, optional: true}
          firehose: {type: string, optional: true}
          fms: {type: string, optional: true}
          forecast: {type: string, optional: true}
          fsx: {type: string, optional: true}
          gamelift: {type: string, optional: true}
          glacier: {type: string, optional: true}
          globalaccelerator: {type: string, optional: true}
          glue: {type: string, optional: true}
          greengrass: {type: string, optional: true}
          guardduty: {type: string, optional: true}
          iam: {type: string, optional: true}
          identitystore: {type: string, optional: true}
          imagebuilder: {type: string, optional: true}
          inspector: {type: string, optional: true}
          iot: {type: string, optional: true}
          iotanalytics: {type: string, optional: true}
          iotevents: {type: string, optional: true}
          kafka: {type: string, optional: true}
          kinesis: {type: string, optional: true}
          kinesisanalytics: {type: string, optional: true}
          kinesisanalyticsv2: {type: string, optional: true}
          kinesisvideo: {type: string, optional: true}
          kms: {type: string, optional: true}
          lakeformation: {type: string, optional: true}
          lambda: {type: string, optional: true}
          lexmodels: {type: string, optional: true}
          licensemanager: {type: string, optional: true}
          lightsail: {type: string, optional: true}
          macie: {type: string, optional: true}
          macie2: {type: string, optional: true}
          managedblockchain: {type: string, optional: true}
          marketplacecatalog: {type: string, optional: true}
          mediaconnect: {type: string, optional: true}
          mediaconvert: {type: string, optional: true}
          medialive: {type: string, optional: true}
          mediapackage: {type: string, optional: true}
          mediastore: {type: string, optional: true}
          mediastoredata: {type: string, optional: true}
          mq: {type: string, optional: true}
          mwaa: {type: string, optional: true}
          neptune: {type: string, optional: true}
          networkfirewall: {type: string, optional: true}
          networkmanager: {type: string, optional: true}
          opsworks: {type: string, optional: true}
          organizations: {type: string, optional: true}
          outposts: {type: string, optional: true}
          personalize: {type: string, optional: true}
          pinpoint: {type: string, optional: true}
          pricing: {type: string, optional: true}
          qldb: {type: string, optional: true}
          quicksight: {type: string, optional: true}
          ram: {type: string, optional: true}
          rds: {type: string, optional: true}
          redshift: {type: string, optional: true}
          resourcegroups: {type: string, optional: true}
          resourcegroupstaggingapi: {type: string, optional: true}
          route53: {type: string, optional: true}
          route53domains: {type: string, optional: true}
          route53resolver: {type: string, optional: true}
          s3: {type: string, optional: true}
          s3control: {type: string, optional: true}
          s3outposts: {type: string, optional: true}
          sagemaker: {type: string, optional: true}
          sdb: {type: string, optional: true}
          secretsmanager: {type: string, optional: true}
          securityhub: {type: string, optional: true}
          serverlessrepo: {type: string, optional: true}
          servicecatalog: {type: string, optional: true}
          servicediscovery: {type: string, optional: true}
          servicequotas: {type: string, optional: true}
          ses: {type: string, optional: true}
          shield: {type: string, optional: true}
          signer: {type: string, optional: true}
          sns: {type: string, optional: true}
          sqs: {type: string, optional: true}
          ssm: {type: string, optional: true}
          ssoadmin: {type: string, optional: true}
          stepfunctions: {type: string, optional: true}
          storagegateway: {type: string, optional: true}
          sts: {type: string, optional: true}
          swf: {type: string, optional: true}
          synthetics: {type: string, optional: true}
          timestreamwrite: {type: string, optional: true}
          transfer: {type: string, optional: true}
          waf: {type: string, optional: true}
          wafregional: {type: string, optional: true}
          wafv2: {type: string, optional: true}
          worklink: {type: string, optional: true}
          workmail: {type: string, optional: true}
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
resource_schemas aws_action: null
resource_schemas aws_arn: null
resource_schemas aws_assume_role_policy: null
resource_schemas aws_cloudwatch_arn: null
resource_schemas aws_cloudwatch_event_arn: null
resource_schemas aws_cloudwatch_event_bus:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
resource_schemas aws_cloudwatch_event_event_bus: null
resource_schemas aws_cloudwatch_event_rule:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      description: {type: string, optional: true}
      event_bus_name: {type: string, optional: true}
      event_pattern: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      is_enabled: {type: bool, optional: true}
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true, computed: true}
      role_arn: {type: string, optional: true}
      schedule_expression: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
resource_schemas aws_cloudwatch_event_target:
  version: 1
  block:
    attributes:
      arn: {type: string, required: true}
      event_bus_name: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      input: {type: string, optional: true}
      input_path: {type: string, optional: true}
      role_arn: {type: string, optional: true}
      rule: {type: string, required: true}
      target_id: {type: string, optional: true, computed: true}
    block_types:
      batch_target:
        nesting_mode: list
        block:
          attributes:
            array_size: {type: number, optional: true}
            job_attempts: {type: number, optional: true}
            job_definition: {type: string, required: true}
            job_name: {type: string, required: true}
        max_items: 1
      dead_letter_config:
        nesting_mode: list
        block:
          attributes:
            arn: {type: string, optional: true}
        max_items: 1
      ecs_target:
        nesting_mode: list
        block:
          attributes:
            group: {type: string, optional: true}
            launch_type: {type: string, optional: true}
            platform_version: {type: string, optional: true}
            task_count: {type: number, optional: true}
            task_definition_arn: {type: string, required: true}
          block_types:
            network_configuration:
              nesting_mode: list
              block:
                attributes:
                  assign_public_ip: {type: bool, optional: true}
                  security_groups:
                    type: [set, string]
                    optional: true
                  subnets:
                    type: [set, string]
                    required: true
              max_items: 1
        max_items: 1
      input_transformer:
        nesting_mode: list
        block:
          attributes:
            input_paths:
              type: [map, string]
              optional: true
            input_template: {type: string, required: true}
        max_items: 1
      kinesis_target:
        nesting_mode: list
        block:
          attributes:
            partition_key_path: {type: string, optional: true}
        max_items: 1
      retry_policy:
        nesting_mode: list
        block:
          attributes:
            maximum_event_age_in_seconds: {type: number, optional: true}
            maximum_retry_attempts: {type: number, optional: true}
        max_items: 1
      run_command_targets:
        nesting_mode: list
        block:
          attributes:
            key: {type: string, required: true}
            values:
              type: [list, string]
              required: true
        max_items: 5
      sqs_target:
        nesting_mode: list
        block:
          attributes:
            message_group_id: {type: string, optional: true}
        max_items: 1
resource_schemas aws_customer_gateway:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      bgp_asn: {type: string, required: true}
      device_name: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      ip_address: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      type: {type: string, required: true}
resource_schemas aws_ecr_repository:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      image_tag_mutability: {type: string, optional: true}
      name: {type: string, required: true}
      registry_id: {type: string, computed: true}
      repository_url: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
    block_types:
      encryption_configuration:
        nesting_mode: list
        block:
          attributes:
            encryption_type: {type: string, optional: true}
            kms_key: {type: string, optional: true, computed: true}
      image_scanning_configuration:
        nesting_mode: list
        block:
          attributes:
            scan_on_push: {type: bool, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            delete: {type: string, optional: true}
resource_schemas aws_gamelift_alias:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      description: {type: string, optional: true}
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
      routing_strategy:
        nesting_mode: list
        block:
          attributes:
            fleet_id: {type: string, optional: true}
            message: {type: string, optional: true}
            type: {type: string, required: true}
        min_items: 1
        max_items: 1
resource_schemas aws_iam_assume_role_policy: null
resource_schemas aws_iam_role:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      assume_role_policy: {type: string, required: true}
      create_date: {type: string, computed: true}
      description: {type: string, optional: true}
      force_detach_policies: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      managed_policy_arns:
        type: [set, string]
        optional: true
        computed: true
      max_session_duration: {type: number, optional: true}
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true}
      path: {type: string, optional: true}
      permissions_boundary: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      unique_id: {type: string, computed: true}
    block_types:
      inline_policy:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, optional: true}
            policy: {type: string, optional: true}
resource_schemas aws_lambda_action: null
resource_schemas aws_lambda_function:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      code_signing_config_arn: {type: string, optional: true}
      description: {type: string, optional: true}
      filename: {type: string, optional: true}
      function_name: {type: string, required: true}
      handler: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      image_uri: {type: string, optional: true}
      invoke_arn: {type: string, computed: true}
      kms_key_arn: {type: string, optional: true}
      last_modified: {type: string, computed: true}
      layers:
        type: [list, string]
        optional: true
      memory_size: {type: number, optional: true}
      package_type: {type: string, optional: true}
      publish: {type: bool, optional: true}
      qualified_arn: {type: string, computed: true}
      reserved_concurrent_executions: {type: number, optional: true}
      role: {type: string, required: true}
      runtime: {type: string, optional: true}
      s3_bucket: {type: string, optional: true}
      s3_key: {type: string, optional: true}
      s3_object_version: {type: string, optional: true}
      signing_job_arn: {type: string, computed: true}
      signing_profile_version_arn: {type: string, computed: true}
      source_code_hash: {type: string, optional: true, computed: true}
      source_code_size: {type: number, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      timeout: {type: number, optional: true}
      version: {type: string, computed: true}
    block_types:
      dead_letter_config:
        nesting_mode: list
        block:
          attributes:
            target_arn: {type: string, required: true}
        max_items: 1
      environment:
        nesting_mode: list
        block:
          attributes:
            variables:
              type: [map, string]
              optional: true
        max_items: 1
      file_system_config:
        nesting_mode: list
        block:
          attributes:
            arn: {type: string, required: true}
            local_mount_path: {type: string, required: true}
        max_items: 1
      image_config:
        nesting_mode: list
        block:
          attributes:
            command:
              type: [list, string]
              optional: true
            entry_point:
              type: [list, string]
              optional: true
            working_directory: {type: string, optional: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
      tracing_config:
        nesting_mode: list
        block:
          attributes:
            mode: {type: string, required: true}
        max_items: 1
      vpc_config:
        nesting_mode: list
        block:
          attributes:
            security_group_ids:
              type: [set, string]
              required: true
            subnet_ids:
              type: [set, string]
              required: true
            vpc_id: {type: string, computed: true}
        max_items: 1
resource_schemas aws_lambda_package_type: null
resource_schemas aws_lambda_permission:
  version: 0
  block:
    attributes:
      action: {type: string, required: true}
      event_source_token: {type: string, optional: true}
      function_name: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      principal: {type: string, required: true}
      qualifier: {type: string, optional: true}
      source_account: {type: string, optional: true}
      source_arn: {type: string, optional: true}
      statement_id: {type: string, optional: true, computed: true}
      statement_id_prefix: {type: string, optional: true}
resource_schemas aws_lambda_principal: null
resource_schemas aws_lambda_role: null
resource_schemas aws_lb:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      arn_suffix: {type: string, computed: true}
      customer_owned_ipv4_pool: {type: string, optional: true}
      dns_name: {type: string, computed: true}
      drop_invalid_header_fields: {type: bool, optional: true}
      enable_cross_zone_load_balancing: {type: bool, optional: true}
      enable_deletion_protection: {type: bool, optional: true}
      enable_http2: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      idle_timeout: {type: number, optional: true}
      internal: {type: bool, optional: true, computed: true}
      ip_address_type: {type: string, optional: true, computed: true}
      load_balancer_type: {type: string, optional: true}
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true}
      security_groups:
        type: [set, string]
        optional: true
        computed: true
      subnets:
        type: [set, string]
        optional: true
        computed: true
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, computed: true}
      zone_id: {type: string, computed: true}
    block_types:
      access_logs:
        nesting_mode: list
        block:
          attributes:
            bucket: {type: string, required: true}
            enabled: {type: bool, optional: true}
            prefix: {type: string, optional: true}
        max_items: 1
      subnet_mapping:
        nesting_mode: set
        block:
          attributes:
            allocation_id: {type: string, optional: true}
            ipv6_address: {type: string, optional: true}
            outpost_id: {type: string, computed: true}
            private_ipv4_address: {type: string, optional: true}
            subnet_id: {type: string, required: true}
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
resource_schemas aws_package_type: null
resource_schemas aws_principal: null
resource_schemas aws_role: null
resource_schemas aws_s3_bucket:
  version: 0
  block:
    attributes:
      acceleration_status: {type: string, optional: true, computed: true}
      acl: {type: string, optional: true}
      arn: {type: string, optional: true, computed: true}
      bucket: {type: string, optional: true, computed: true}
      bucket_domain_name: {type: string, computed: true}
      bucket_prefix: {type: string, optional: true}
      bucket_regional_domain_name: {type: string, computed: true}
      force_destroy: {type: bool, optional: true}
      hosted_zone_id: {type: string, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      policy: {type: string, optional: true}
      region: {type: string, computed: true}
      request_payer: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      website_domain: {type: string, optional: true, computed: true}
      website_endpoint: {type: string, optional: true, computed: true}
    block_types:
      cors_rule:
        nesting_mode: list
        block:
          attributes:
            allowed_headers:
              type: [list, string]
              optional: true
            allowed_methods:
              type: [list, string]
              required: true
            allowed_origins:
              type: [list, string]
              required: true
            expose_headers:
              type: [list, string]
              optional: true
            max_age_seconds: {type: number, optional: true}
      grant:
        nesting_mode: set
        block:
          attributes:
            id: {type: string, optional: true}
            permissions:
              type: [set, string]
              required: true
            type: {type: string, required: true}
            uri: {type: string, optional: true}
      lifecycle_rule:
        nesting_mode: list
        block:
          attributes:
            abort_incomplete_multipart_upload_days: {type: number, optional: true}
            enabled: {type: bool, required: true}
            id: {type: string, optional: true, computed: true}
            prefix: {type: string, optional: true}
            tags:
              type: [map, string]
              optional: true
          block_types:
            expiration:
              nesting_mode: list
              block:
                attributes:
                  date: {type: string, optional: true}
                  days: {type: number, optional: true}
                  expired_object_delete_marker: {type: bool, optional: true}
              max_items: 1
            noncurrent_version_expiration:
              nesting_mode: list
              block:
                attributes:
                  days: {type: number, optional: true}
              max_items: 1
            noncurrent_version_transition:
              nesting_mode: set
              block:
                attributes:
                  days: {type: number, optional: true}
                  storage_class: {type: string, required: true}
            transition:
              nesting_mode: set
              block:
                attributes:
                  date: {type: string, optional: true}
                  days: {type: number, optional: true}
                  storage_class: {type: string, required: true}
      logging:
        nesting_mode: set
        block:
          attributes:
            target_bucket: {type: string, required: true}
            target_prefix: {type: string, optional: true}
      object_lock_configuration:
        nesting_mode: list
        block:
          attributes:
            object_lock_enabled: {type: string, required: true}
          block_types:
            rule:
              nesting_mode: list
              block:
                block_types:
                  default_retention:
                    nesting_mode: list
                    block:
                      attributes:
                        days: {type: number, optional: true}
                        mode: {type: string, required: true}
                        years: {type: number, optional: true}
                    min_items: 1
                    max_items: 1
              max_items: 1
        max_items: 1
      replication_configuration:
        nesting_mode: list
        block:
          attributes:
            role: {type: string, required: true}
          block_types:
            rules:
              nesting_mode: set
              block:
                attributes:
                  id: {type: string, optional: true}
                  prefix: {type: string, optional: true}
                  priority: {type: number, optional: true}
                  status: {type: string, required: true}
                block_types:
                  destination:
                    nesting_mode: list
                    block:
                      attributes:
                        account_id: {type: string, optional: true}
                        bucket: {type: string, required: true}
                        replica_kms_key_id: {type: string, optional: true}
                        storage_class: {type: string, optional: true}
                      block_types:
                        access_control_translation:
                          nesting_mode: list
                          block:
                            attributes:
                              owner: {type: string, required: true}
                          max_items: 1
                    min_items: 1
                    max_items: 1
                  filter:
                    nesting_mode: list
                    block:
                      attributes:
                        prefix: {type: string, optional: true}
                        tags:
                          type: [map, string]
                          optional: true
                    max_items: 1
                  source_selection_criteria:
                    nesting_mode: list
                    block:
                      block_types:
                        sse_kms_encrypted_objects:
                          nesting_mode: list
                          block:
                            attributes:
                              enabled: {type: bool, required: true}
                          max_items: 1
                    max_items: 1
              min_items: 1
        max_items: 1
      server_side_encryption_configuration:
        nesting_mode: list
        block:
          block_types:
            rule:
              nesting_mode: list
              block:
                attributes:
                  bucket_key_enabled: {type: bool, optional: true}
                block_types:
                  apply_server_side_encryption_by_default:
                    nesting_mode: list
                    block:
                      attributes:
                        kms_master_key_id: {type: string, optional: true}
                        sse_algorithm: {type: string, required: true}
                    min_items: 1
                    max_items: 1
              min_items: 1
              max_items: 1
        max_items: 1
      versioning:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, optional: true}
            mfa_delete: {type: bool, optional: true}
        max_items: 1
      website:
        nesting_mode: list
        block:
          attributes:
            error_document: {type: string, optional: true}
            index_document: {type: string, optional: true}
            redirect_all_requests_to: {type: string, optional: true}
            routing_rules: {type: string, optional: true}
        max_items: 1
resource_schemas aws_security_group:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      description: {type: string, optional: true}
      egress: &id001
        type:
        - set
        - - object
          - cidr_blocks: [list, string]
            from_port: number
            ipv6_cidr_blocks: [list, string]
            prefix_list_ids: [list, string]
            protocol: string
            security_groups: [set, string]
            self: bool
            to_port: number
        optional: true
        computed: true
      id: {type: string, optional: true, computed: true}
      ingress: *id001
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true, computed: true}
      owner_id: {type: string, computed: true}
      revoke_rules_on_delete: {type: bool, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, optional: true, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
resource_schemas aws_security_group_rule:
  version: 2
  block:
    attributes:
      cidr_blocks:
        type: [list, string]
        optional: true
      description: {type: string, optional: true}
      from_port: {type: number, required: true}
      id: {type: string, optional: true, computed: true}
      ipv6_cidr_blocks:
        type: [list, string]
        optional: true
      prefix_list_ids:
        type: [list, string]
        optional: true
      protocol: {type: string, required: true}
      security_group_id: {type: string, required: true}
      self: {type: bool, optional: true}
      source_security_group_id: {type: string, optional: true, computed: true}
      to_port: {type: number, required: true}
      type: {type: string, required: true}
resource_schemas aws_sqs_queue:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      content_based_deduplication: {type: bool, optional: true}
      delay_seconds: {type: number, optional: true}
      fifo_queue: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      kms_data_key_reuse_period_seconds: {type: number, optional: true, computed: true}
      kms_master_key_id: {type: string, optional: true}
      max_message_size: {type: number, optional: true}
      message_retention_seconds: {type: number, optional: true}
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true, computed: true}
      policy: {type: string, optional: true, computed: true}
      receive_wait_time_seconds: {type: number, optional: true}
      redrive_policy: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      visibility_timeout_seconds: {type: number, optional: true}
resource_schemas aws_ssm_parameter:
  version: 0
  block:
    attributes:
      allowed_pattern: {type: string, optional: true}
      arn: {type: string, optional: true, computed: true}
      data_type: {type: string, optional: true, computed: true}
      description: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      key_id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      overwrite: {type: bool, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      tier: {type: string, optional: true}
      type: {type: string, required: true}
      value: {type: string, required: true, sensitive: true}
      version: {type: number, computed: true}
resource_schemas aws_subnet:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      assign_ipv6_address_on_creation: {type: bool, optional: true}
      availability_zone: {type: string, optional: true, computed: true}
      availability_zone_id: {type: string, optional: true, computed: true}
      cidr_block: {type: string, required: true}
      customer_owned_ipv4_pool: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      ipv6_cidr_block: {type: string, optional: true}
      ipv6_cidr_block_association_id: {type: string, computed: true}
      map_customer_owned_ip_on_launch: {type: bool, optional: true}
      map_public_ip_on_launch: {type: bool, optional: true}
      outpost_arn: {type: string, optional: true}
      owner_id: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      vpc_id: {type: string, required: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
resource_schemas aws_vpc:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      assign_generated_ipv6_cidr_block: {type: bool, optional: true}
      cidr_block: {type: string, required: true}
      default_network_acl_id: {type: string, computed: true}
      default_route_table_id: {type: string, computed: true}
      default_security_group_id: {type: string, computed: true}
      dhcp_options_id: {type: string, computed: true}
      enable_classiclink: {type: bool, optional: true, computed: true}
      enable_classiclink_dns_support: {type: bool, optional: true, computed: true}
      enable_dns_hostnames: {type: bool, optional: true, computed: true}
      enable_dns_support: {type: bool, optional: true}
      id: {type: string, optional: true, computed: true}
      instance_tenancy: {type: string, optional: true}
      ipv6_association_id: {type: string, computed: true}
      ipv6_cidr_block: {type: string, computed: true}
      main_route_table_id: {type: string, computed: true}
      owner_id: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
sections: [provider, resource_schemas, data_source_schemas]
