data_source_schemas aws_lambda_function:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      code_signing_config_arn: {type: string, computed: true}
      dead_letter_config:
        type:
        - list
        - - object
          - {target_arn: string}
        computed: true
      description: {type: string, computed: true}
      environment:
        type:
        - list
        - - object
          - variables: [map, string]
        computed: true
      file_system_config:
        type:
        - list
        - - object
          - {arn: string, local_mount_path: string}
        computed: true
      function_name: {type: string, required: true}
      handler: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      invoke_arn: {type: string, computed: true}
      kms_key_arn: {type: string, computed: true}
      last_modified: {type: string, computed: true}
      layers:
        type: [list, string]
        computed: true
      memory_size: {type: number, computed: true}
      qualified_arn: {type: string, computed: true}
      qualifier: {type: string, optional: true}
      reserved_concurrent_executions: {type: number, computed: true}
      role: {type: string, computed: true}
      runtime: {type: string, computed: true}
      signing_job_arn: {type: string, computed: true}
      signing_profile_version_arn: {type: string, computed: true}
      source_code_hash: {type: string, computed: true}
      source_code_size: {type: number, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      timeout: {type: number, computed: true}
      tracing_config:
        type:
        - list
        - - object
          - {mode: string}
        computed: true
      version: {type: string, computed: true}
      vpc_config:
        type:
        - list
        - - object
          - security_group_ids: [set, string]
            subnet_ids: [set, string]
            vpc_id: string
        computed: true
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
    endpoints:
      nesting_mode: set
      block:
        attributes:
          accessanalyzer: {type: string, optional: true}
          acm: {type: string, optional: true}
          acmpca: {type: string, optional: true}
          amplify: {type: string, optional: true}
          apigateway: {type: string, optional: true}
          applicationautoscaling: {type: string, optional: true}
          applicationinsights: {type: string, optional: true}
          appmesh: {type: string, optional: true}
          appstream: {type: string, optional: true}
          appsync: {type: string, optional: true}
          athena: {type: string, optional: true}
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
resource_schemas aws_eip:
  version: 0
  block:
    attributes:
      allocation_id: {type: string, computed: true}
      associate_with_private_ip: {type: string, optional: true}
      association_id: {type: string, computed: true}
      carrier_ip: {type: string, computed: true}
      customer_owned_ip: {type: string, computed: true}
      customer_owned_ipv4_pool: {type: string, optional: true}
      domain: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      instance: {type: string, optional: true, computed: true}
      network_border_group: {type: string, optional: true, computed: true}
      network_interface: {type: string, optional: true, computed: true}
      private_dns: {type: string, computed: true}
      private_ip: {type: string, computed: true}
      public_dns: {type: string, computed: true}
      public_ip: {type: string, computed: true}
      public_ipv4_pool: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
      vpc: {type: bool, optional: true, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            delete: {type: string, optional: true}
            read: {type: string, optional: true}
            update: {type: string, optional: true}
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
sections: [provider, resource_schemas, data_source_schemas]
