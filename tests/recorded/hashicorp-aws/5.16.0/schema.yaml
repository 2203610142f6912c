data_source_schemas aws_elasticache_replication_group:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      auth_token_enabled: {type: bool, computed: true}
      automatic_failover_enabled: {type: bool, computed: true}
      configuration_endpoint_address: {type: string, computed: true}
      description: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      log_delivery_configuration:
        type:
        - set
        - - object
          - {destination: string, destination_type: string, log_format: string, log_type: string}
        computed: true
      member_clusters:
        type: [set, string]
        computed: true
      multi_az_enabled: {type: bool, computed: true}
      node_type: {type: string, computed: true}
      num_cache_clusters: {type: number, computed: true}
      num_node_groups: {type: number, computed: true}
      port: {type: number, computed: true}
      primary_endpoint_address: {type: string, computed: true}
      reader_endpoint_address: {type: string, computed: true}
      replicas_per_node_group: {type: number, computed: true}
      replication_group_id: {type: string, required: true}
      snapshot_retention_limit: {type: number, computed: true}
      snapshot_window: {type: string, computed: true}
data_source_schemas aws_vpc_security_group_ingress_rule: null
provider block:
  attributes:
    access_key: {type: string, optional: true}
    allowed_account_ids:
      type: [set, string]
      optional: true
    custom_ca_bundle: {type: string, optional: true}
    ec2_metadata_service_endpoint: {type: string, optional: true}
    ec2_metadata_service_endpoint_mode: {type: string, optional: true}
    forbidden_account_ids:
      type: [set, string]
      optional: true
    http_proxy: {type: string, optional: true}
    insecure: {type: bool, optional: true}
    max_retries: {type: number, optional: true}
    profile: {type: string, optional: true}
    region: {type: string, optional: true}
    retry_mode: {type: string, optional: true}
    s3_us_east_1_regional_endpoint: {type: string, optional: true}
    s3_use_path_style: {type: bool, optional: true}
    secret_key: {type: string, optional: true}
    shared_config_files:
      type: [list, string]
      optional: true
    shared_credentials_files:
      type: [list, string]
      optional: true
    skip_credentials_validation: {type: bool, optional: true}
    skip_metadata_api_check: {type: string, optional: true}
    skip_region_validation: {type: bool, optional: true}
    skip_requesting_account_id: {type: bool, optional: true}
    sts_region: {type: string, optional: true}
    token: {type: string, optional: true}
    use_dualstack_endpoint: {type: bool, optional: true}
    use_fips_endpoint: {type: bool, optional: true}
  block_types:
    assume_role:
      nesting_mode: list
      block:
        attributes:
          duration: {type: string, optional: true}
          external_id: {type: string, optional: true}
          policy: {type: string, optional: true}
          policy_arns:
            type: [set, string]
            optional: true
          role_arn: {type: string, optional: true}
          session_name: {type: string, optional: true}
          source_identity: {type: string, optional: true}
          tags:
            type: [map, string]
            optional: true
          transitive_tag_keys:
            type: [set, string]
            optional: true
    assume_role_with_web_identity:
      nesting_mode: list
      block:
        attributes:
          duration: {type: string, optional: true}
          policy: {type: string, optional: true}
          policy_arns:
            type: [set, string]
            optional: true
          role_arn: {type: string, optional: true}
          session_name: {type: string, optional: true}
          web_identity_token: {type: string, optional: true}
          web_identity_token_file: {type: string, optional: true}
    default_tags:
      nesting_mode: list
      block:
        attributes:
          tags:
            type: [map, string]
            optional: true
    endpoints:
      nesting_mode: set
      block:
        attributes:
          accessanalyzer: {type: string, optional: true}
          account: {type: string, optional: true}
          acm: {type: string, optional: true}
          acmpca: {type: string, optional: true}
          amg: {type: string, optional: true}
          amp: {type: string, optional: true}
          amplify: {type: string, optional: true}
          apigateway: {type: string, optional: true}
          apigatewayv2: {type: string, optional: true}
          appautoscaling: {type: string, optional: true}
          appconfig: {type: string, optional: true}
          appflow: {type: string, optional: true}
          appintegrations: {type: string, optional: true}
          appintegrationsservice: {type: string, optional: true}
          applicationautoscaling: {type: string, optional: true}
          applicationinsights: {type: string, optional: true}
          appmesh: {type: string, optional: true}
          apprunner: {type: string, optional: true}
          appstream: {type: string, optional: true}
          appsync: {type: string, optional: true}
          athena: {type: string, optional: true}
          auditmanager: {type: string, optional: true}
          autoscaling: {type: string, optional: true}
          autoscalingplans: {type: string, optional: true}
          backup: {type: string, optional: true}
          batch: {type: string, optional: true}
          beanstalk: {type: string, optional: true}
          budgets: {type: string, optional: true}
          ce: {type: string, optional: true}
          chime: {type: string, optional: true}
          chimesdkmediapipelines: {type: string, optional: true}
          chimesdkvoice: {type: string, optional: true}
          cleanrooms: {type: string, optional: true}
          cloud9: {type: string, optional: true}
          cloudcontrol: {type: string, optional: true}
          cloudcontrolapi: {type: string, optional: true}
          cloudformation: {type: string, optional: true}
          cloudfront: {type: string, optional: true}
          cloudhsm: {type: string, optional: true}
          cloudhsmv2: {type: string, optional: true}
          cloudsearch: {type: string, optional: true}
          cloudtrail: {type: string, optional: true}
          cloudwatch: {type: string, optional: true}
          cloudwatchevents: {type: string, optional: true}
          cloudwatchevidently: {type: string, optional: true}
          cloudwatchlog: {type: string, optional: true}
          cloudwatchlogs: {type: string, optional: true}
          cloudwatchobservabilityaccessmanager: {type: string, optional: true}
          cloudwatchrum: {type: string, optional: true}
          codeartifact: {type: string, optional: true}
          codebuild: {type: string, optional: true}
          codecatalyst: {type: string, optional: true}
          codecommit: {type: string, optional: true}
          codedeploy: {type: string, optional: true}
          codegurureviewer: {type: string, optional: true}
          codepipeline: {type: string, optional: true}
          codestarconnections: {type: string, optional: true}
          codestarnotifications: {type: string, optional: true}
          cognitoidentity: {type: string, optional: true}
          cognitoidentityprovider: {type: string, optional: true}
          cognitoidp: {type: string, optional: true}
          comprehend: {type: string, optional: true}
          computeoptimizer: {type: string, optional: true}
          config: {type: string, optional: true}
          configservice: {type: string, optional: true}
          connect: {type: string, optional: true}
          controltower: {type: string, optional: true}
          costandusagereportservice: {type: string, optional: true}
          costexplorer: {type: string, optional: true}
          cur: {type: string, optional: true}
          databasemigration: {type: string, optional: true}
          databasemigrationservice: {type: string, optional: true}
          dataexchange: {type: string, optional: true}
          datapipeline: {type: string, optional: true}
          datasync: {type: string, optional: true}
          dax: {type: string, optional: true}
          deploy: {type: string, optional: true}
          detective: {type: string, optional: true}
          devicefarm: {type: string, optional: true}
          directconnect: {type: string, optional: true}
          directoryservice: {type: string, optional: true}
          dlm: {type: string, optional: true}
          dms: {type: string, optional: true}
          docdb: {type: string, optional: true}
          docdbelastic: {type: string, optional: true}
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
          elasticloadbalancing: {type: string, optional: true}
          elasticloadbalancingv2: {type: string, optional: true}
          elasticsearch: {type: string, optional: true}
          elasticsearchservice: {type: string, optional: true}
          elastictranscoder: {type: string, optional: true}
          elb: {type: string, optional: true}
          elbv2: {type: string, optional: true}
          emr: {type: string, optional: true}
          emrcontainers: {type: string, optional: true}
          emrserverless: {type: string, optional: true}
          es: {type: string, optional: true}
          eventbridge: {type: string, optional: true}
          events: {type: string, optional: true}
          evidently: {type: string, optional: true}
          finspace: {type: string, optional: true}
          firehose: {type: string, optional: true}
          fis: {type: string, optional: true}
          fms: {type: string, optional: true}
          fsx: {type: string, optional: true}
          gamelift: {type: string, optional: true}
          glacier: {type: string, optional: true}
          globalaccelerator: {type: string, optional: true}
          glue: {type: string, optional: true}
          grafana: {type: string, optional: true}
          greengrass: {type: string, optional: true}
          guardduty: {type: string, optional: true}
          healthlake: {type: string, optional: true}
          iam: {type: string, optional: true}
          identitystore: {type: string, optional: true}
          imagebuilder: {type: string, optional: true}
          inspector: {type: string, optional: true}
          inspector2: {type: string, optional: true}
          inspectorv2: {type: string, optional: true}
          internetmonitor: {type: string, optional: true}
          iot: {type: string, optional: true}
          iotanalytics: {type: string, optional: true}
          iotevents: {type: string, optional: true}
          ivs: {type: string, optional: true}
          ivschat: {type: string, optional: true}
          kafka: {type: string, optional: true}
          kafkaconnect: {type: string, optional: true}
          kendra: {type: string, optional: true}
          keyspaces: {type: string, optional: true}
          kinesis: {type: string, optional: true}
          kinesisanalytics: {type: string, optional: true}
          kinesisanalyticsv2: {type: string, optional: true}
          kinesisvideo: {type: string, optional: true}
          kms: {type: string, optional: true}
          lakeformation: {type: string, optional: true}
          lambda: {type: string, optional: true}
          lex: {type: string, optional: true}
          lexmodelbuilding: {type: string, optional: true}
          lexmodelbuildingservice: {type: string, optional: true}
          lexmodels: {type: string, optional: true}
          lexmodelsv2: {type: string, optional: true}
          lexv2models: {type: string, optional: true}
          licensemanager: {type: string, optional: true}
          lightsail: {type: string, optional: true}
          location: {type: string, optional: true}
          locationservice: {type: string, optional: true}
          logs: {type: string, optional: true}
          macie2: {type: string, optional: true}
          managedgrafana: {type: string, optional: true}
          mediaconnect: {type: string, optional: true}
          mediaconvert: {type: string, optional: true}
          medialive: {type: string, optional: true}
          mediapackage: {type: string, optional: true}
          mediastore: {type: string, optional: true}
          memorydb: {type: string, optional: true}
          mq: {type: string, optional: true}
          msk: {type: string, optional: true}
          mwaa: {type: string, optional: true}
          neptune: {type: string, optional: true}
          networkfirewall: {type: string, optional: true}
          networkmanager: {type: string, optional: true}
          oam: {type: string, optional: true}
          opensearch: {type: string, optional: true}
          opensearchserverless: {type: string, optional: true}
          opensearchservice: {type: string, optional: true}
          opsworks: {type: string, optional: true}
          organizations: {type: string, optional: true}
          outposts: {type: string, optional: true}
          pinpoint: {type: string, optional: true}
          pipes: {type: string, optional: true}
          pricing: {type: string, optional: true}
          prometheus: {type: string, optional: true}
          prometheusservice: {type: string, optional: true}
          qldb: {type: string, optional: true}
          quicksight: {type: string, optional: true}
          ram: {type: string, optional: true}
          rbin: {type: string, optional: true}
          rds: {type: string, optional: true}
          recyclebin: {type: string, optional: true}
          redshift: {type: string, optional: true}
          redshiftdata: {type: string, optional: true}
          redshiftdataapiservice: {type: string, optional: true}
          redshiftserverless: {type: string, optional: true}
          resourceexplorer2: {type: string, optional: true}
          resourcegroups: {type: string, optional: true}
          resourcegroupstagging: {type: string, optional: true}
          resourcegroupstaggingapi: {type: string, optional: true}
          rolesanywhere: {type: string, optional: true}
          route53: {type: string, optional: true}
          route53domains: {type: string, optional: true}
          route53recoverycontrolconfig: {type: string, optional: true}
          route53recoveryreadiness: {type: string, optional: true}
          route53resolver: {type: string, optional: true}
          rum: {type: string, optional: true}
          s3: {type: string, optional: true}
          s3api: {type: string, optional: true}
          s3control: {type: string, optional: true}
          s3outposts: {type: string, optional: true}
          sagemaker: {type: string, optional: true}
          scheduler: {type: string, optional: true}
          schemas: {type: string, optional: true}
          sdb: {type: string, optional: true}
          secretsmanager: {type: string, optional: true}
          securityhub: {type: string, optional: true}
          securitylake: {type: string, optional: true}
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
          sns: {type: string, optional: true}
          sqs: {type: string, optional: true}
          ssm: {type: string, optional: true}
          ssmcontacts: {type: string, optional: true}
          ssmincidents: {type: string, optional: true}
          ssoadmin: {type: string, optional: true}
          stepfunctions: {type: string, optional: true}
          storagegateway: {type: string, optional: true}
          sts: {type: string, optional: true}
          swf: {type: string, optional: true}
          synthetics: {type: string, optional: true}
          timestreamwrite: {type: string, optional: true}
          transcribe: {type: string, optional: true}
          transcribeservice: {type: string, optional: true}
          transfer: {type: string, optional: true}
          verifiedpermissions: {type: string, optional: true}
          vpclattice: {type: string, optional: true}
          waf: {type: string, optional: true}
          wafregional: {type: string, optional: true}
          wafv2: {type: string, optional: true}
          worklink: {type: string, optional: true}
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
resource_schemas aws_elasticache_replication_group:
  version: 1
  block:
    attributes:
      apply_immediately: {type: bool, optional: true, computed: true}
      arn: {type: string, computed: true}
      at_rest_encryption_enabled: {type: bool, optional: true, computed: true}
      auth_token: {type: string, optional: true, sensitive: true}
      auto_minor_version_upgrade: {type: string, optional: true, computed: true}
      automatic_failover_enabled: {type: bool, optional: true}
      cluster_enabled: {type: bool, computed: true}
      configuration_endpoint_address: {type: string, computed: true}
      data_tiering_enabled: {type: bool, optional: true, computed: true}
      description: {type: string, optional: true, computed: true}
      engine: {type: string, optional: true}
      engine_version: {type: string, optional: true, computed: true}
      engine_version_actual: {type: string, computed: true}
      final_snapshot_identifier: {type: string, optional: true}
      global_replication_group_id: {type: string, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      kms_key_id: {type: string, optional: true}
      maintenance_window: {type: string, optional: true, computed: true}
      member_clusters:
        type: [set, string]
        computed: true
      multi_az_enabled: {type: bool, optional: true}
      node_type: {type: string, optional: true, computed: true}
      notification_topic_arn: {type: string, optional: true}
      num_cache_clusters: {type: number, optional: true, computed: true}
      num_node_groups: {type: number, optional: true, computed: true}
      parameter_group_name: {type: string, optional: true, computed: true}
      port: {type: number, optional: true}
      preferred_cache_cluster_azs:
        type: [list, string]
        optional: true
      primary_endpoint_address: {type: string, computed: true}
      reader_endpoint_address: {type: string, computed: true}
      replicas_per_node_group: {type: number, optional: true, computed: true}
      replication_group_id: {type: string, required: true}
      security_group_ids:
        type: [set, string]
        optional: true
        computed: true
      security_group_names:
        type: [set, string]
        optional: true
        computed: true
      snapshot_arns:
        type: [set, string]
        optional: true
      snapshot_name: {type: string, optional: true}
      snapshot_retention_limit: {type: number, optional: true}
      snapshot_window: {type: string, optional: true, computed: true}
      subnet_group_name: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      transit_encryption_enabled: {type: bool, optional: true, computed: true}
      user_group_ids:
        type: [set, string]
        optional: true
    block_types:
      log_delivery_configuration:
        nesting_mode: set
        block:
          attributes:
            destination: {type: string, required: true}
            destination_type: {type: string, required: true}
            log_format: {type: string, required: true}
            log_type: {type: string, required: true}
        max_items: 2
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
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
resource_schemas aws_vpc:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      assign_generated_ipv6_cidr_block: {type: bool, optional: true}
      cidr_block: {type: string, optional: true, computed: true}
      default_network_acl_id: {type: string, computed: true}
      default_route_table_id: {type: string, computed: true}
      default_security_group_id: {type: string, computed: true}
      dhcp_options_id: {type: string, computed: true}
      enable_dns_hostnames: {type: bool, optional: true, computed: true}
      enable_dns_support: {type: bool, optional: true}
      enable_network_address_usage_metrics: {type: bool, optional: true, computed: true}
      id: {type: string, optional: true, computed: true}
      instance_tenancy: {type: string, optional: true}
      ipv4_ipam_pool_id: {type: string, optional: true}
      ipv4_netmask_length: {type: number, optional: true}
      ipv6_association_id: {type: string, computed: true}
      ipv6_cidr_block: {type: string, optional: true, computed: true}
      ipv6_cidr_block_network_border_group: {type: string, optional: true, computed: true}
      ipv6_ipam_pool_id: {type: string, optional: true}
      ipv6_netmask_length: {type: number, optional: true}
      main_route_table_id: {type: string, computed: true}
      owner_id: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
resource_schemas aws_vpc_security_group_ingress_rule:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      cidr_ipv4: {type: string, optional: true}
      cidr_ipv6: {type: string, optional: true}
      description: {type: string, optional: true}
      from_port: {type: number, optional: true}
      id: {type: string, computed: true}
      ip_protocol: {type: string, required: true}
      prefix_list_id: {type: string, optional: true}
      referenced_security_group_id: {type: string, optional: true}
      security_group_id: {type: string, required: true}
      security_group_rule_id: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        computed: true
      to_port: {type: number, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
