data_source_schemas aws_acm_certificate:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      certificate: {type: string, computed: true}
      certificate_chain: {type: string, computed: true}
      domain: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      key_types:
        type: [set, string]
        optional: true
      most_recent: {type: bool, optional: true}
      status: {type: string, computed: true}
      statuses:
        type: [list, string]
        optional: true
      tags:
        type: [map, string]
        optional: true
        computed: true
      types:
        type: [list, string]
        optional: true
data_source_schemas aws_ecs_task_definition:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      arn_without_revision: {type: string, computed: true}
      execution_role_arn: {type: string, computed: true}
      family: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      network_mode: {type: string, computed: true}
      revision: {type: number, computed: true}
      status: {type: string, computed: true}
      task_definition: {type: string, required: true}
      task_role_arn: {type: string, computed: true}
data_source_schemas aws_lb_target_group:
  version: 0
  block:
    attributes:
      arn: {type: string, optional: true, computed: true}
      arn_suffix: {type: string, computed: true}
      connection_termination: {type: bool, computed: true}
      deregistration_delay: {type: number, computed: true}
      health_check:
        type:
        - list
        - - object
          - {enabled: bool, healthy_threshold: number, interval: number, matcher: string, path: string, port: string, protocol: string, timeout: number, unhealthy_threshold: number}
        computed: true
      id: {type: string, optional: true, computed: true}
      lambda_multi_value_headers_enabled: {type: bool, computed: true}
      load_balancing_algorithm_type: {type: string, computed: true}
      load_balancing_cross_zone_enabled: {type: string, computed: true}
      name: {type: string, optional: true, computed: true}
      port: {type: number, computed: true}
      preserve_client_ip: {type: string, computed: true}
      protocol: {type: string, computed: true}
      protocol_version: {type: string, computed: true}
      proxy_protocol_v2: {type: bool, computed: true}
      slow_start: {type: number, computed: true}
      stickiness:
        type:
        - list
        - - object
          - {cookie_duration: number, cookie_name: string, enabled: bool, type: string}
        computed: true
      tags:
        type: [map, string]
        optional: true
        computed: true
      target_type: {type: string, computed: true}
      vpc_id: {type: string, computed: true}
    block_types:
      timeouts:
        nesting_mode: single
        block:
          attributes:
            read: {type: string, optional: true}
data_source_schemas aws_opensearch_domain:
  version: 0
  block:
    attributes:
      access_policies: {type: string, computed: true}
      advanced_options:
        type: [map, string]
        computed: true
      advanced_security_options:
        type:
        - list
        - - object
          - {anonymous_auth_enabled: bool, enabled: bool, internal_user_database_enabled: bool}
        computed: true
      arn: {type: string, computed: true}
      auto_tune_options:
        type:
        - list
        - - object
          - desired_state: string
            maintenance_schedule:
            - set
            - - object
              - cron_expression_for_recurrence: string
                duration:
                - list
                - - object
                  - {unit: string, value: number}
                start_at: string
            rollback_on_disable: string
        computed: true
      cluster_config:
        type:
        - list
        - - object
          - cold_storage_options:
            - list
            - - object
              - {enabled: bool}
            dedicated_master_count: number
            dedicated_master_enabled: bool
            dedicated_master_type: string
            instance_count: number
            instance_type: string
            warm_count: number
            warm_enabled: bool
            warm_type: string
            zone_awareness_config:
            - list
            - - object
              - {availability_zone_count: number}
            zone_awareness_enabled: bool
        computed: true
      cognito_options:
        type:
        - list
        - - object
          - {enabled: bool, identity_pool_id: string, role_arn: string, user_pool_id: string}
        computed: true
      created: {type: bool, computed: true}
      dashboard_endpoint: {type: string, computed: true}
      deleted: {type: bool, computed: true}
      domain_id: {type: string, computed: true}
      domain_name: {type: string, required: true}
      ebs_options:
        type:
        - list
        - - object
          - {ebs_enabled: bool, iops: number, throughput: number, volume_size: number, volume_type: string}
        computed: true
      encryption_at_rest:
        type:
        - list
        - - object
          - {enabled: bool, kms_key_id: string}
        computed: true
      endpoint: {type: string, computed: true}
      engine_version: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      kibana_endpoint: {type: string, computed: true}
      log_publishing_options:
        type:
        - set
        - - object
          - {cloudwatch_log_group_arn: string, enabled: bool, log_type: string}
        computed: true
      node_to_node_encryption:
        type:
        - list
        - - object
          - {enabled: bool}
        computed: true
      processing: {type: bool, computed: true}
      snapshot_options:
        type:
        - list
        - - object
          - {automated_snapshot_start_hour: number}
        computed: true
      tags:
        type: [map, string]
        optional: true
        computed: true
      vpc_options:
        type:
        - list
        - - object
          - availability_zones: [set, string]
            security_group_ids: [set, string]
            subnet_ids: [set, string]
            vpc_id: string
        computed: true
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
    s3_force_path_style: {type: bool, deprecated: true, optional: true}
    s3_use_path_style: {type: bool, optional: true}
    secret_key: {type: string, optional: true}
    shared_config_files:
      type: [list, string]
      optional: true
    shared_credentials_file: {type: string, deprecated: true, optional: true}
    shared_credentials_files:
      type: [list, string]
      optional: true
    skip_credentials_validation: {type: bool, optional: true}
    skip_get_ec2_platforms: {type: bool, deprecated: true, optional: true}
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
          duration_seconds: {type: number, deprecated: true, optional: true}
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
          alexaforbusiness: {type: string, optional: true}
          amg: {type: string, optional: true}
          amp: {type: string, optional: true}
          amplify: {type: string, optional: true}
          amplifybackend: {type: string, optional: true}
          amplifyuibuilder: {type: string, optional: true}
          apigateway: {type: string, optional: true}
          apigatewaymanagementapi: {type: string, optional: true}
          apigatewayv2: {type: string, optional: true}
          appautoscaling: {type: string, optional: true}
          appconfig: {type: string, optional: true}
          appconfigdata: {type: string, optional: true}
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
          backupgateway: {type: string, optional: true}
          batch: {type: string, optional: true}
          beanstalk: {type: string, optional: true}
          billingconductor: {type: string, optional: true}
          braket: {type: string, optional: true}
          budgets: {type: string, optional: true}
          ce: {type: string, optional: true}
          chime: {type: string, optional: true}
          chimesdkidentity: {type: string, optional: true}
          chimesdkmediapipelines: {type: string, optional: true}
          chimesdkmeetings: {type: string, optional: true}
          chimesdkmessaging: {type: string, optional: true}
          chimesdkvoice: {type: string, optional: true}
          cleanrooms: {type: string, optional: true}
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
          cloudwatchevidently: {type: string, optional: true}
          cloudwatchlog: {type: string, optional: true}
          cloudwatchlogs: {type: string, optional: true}
          cloudwatchobservabilityaccessmanager: {type: string, optional: true}
          cloudwatchrum: {type: string, optional: true}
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
          computeoptimizer: {type: string, optional: true}
          config: {type: string, optional: true}
          configservice: {type: string, optional: true}
          connect: {type: string, optional: true}
          connectcontactlens: {type: string, optional: true}
          connectparticipant: {type: string, optional: true}
          connectwisdomservice: {type: string, optional: true}
          controltower: {type: string, optional: true}
          costandusagereportservice: {type: string, optional: true}
          costexplorer: {type: string, optional: true}
          cur: {type: string, optional: true}
          customerprofiles: {type: string, optional: true}
          databasemigration: {type: string, optional: true}
          databasemigrationservice: {type: string, optional: true}
          databrew: {type: string, optional: true}
          dataexchange: {type: string, optional: true}
          datapipeline: {type: string, optional: true}
          datasync: {type: string, optional: true}
          dax: {type: string, optional: true}
          deploy: {type: string, optional: true}
          detective: {type: string, optional: true}
          devicefarm: {type: string, optional: true}
          devopsguru: {type: string, optional: true}
          directconnect: {type: string, optional: true}
          directoryservice: {type: string, optional: true}
          discovery: {type: string, optional: true}
          dlm: {type: string, optional: true}
          dms: {type: string, optional: true}
          docdb: {type: string, optional: true}
          docdbelastic: {type: string, optional: true}
          drs: {type: string, optional: true}
          ds: {type: string, optional: true}
          dynamodb: {type: string, optional: true}
          dynamodbstreams: {type: string, optional: true}
          ebs: {type: string, optional: true}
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
          grafana: {type: string, optional: true}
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
          inspector2: {type: string, optional: true}
          inspectorv2: {type: string, optional: true}
          internetmonitor: {type: string, optional: true}
          iot: {type: string, optional: true}
          iot1clickdevices: {type: string, optional: true}
          iot1clickdevicesservice: {type: string, optional: true}
          iot1clickprojects: {type: string, optional: true}
          iotanalytics: {type: string, optional: true}
          iotdata: {type: string, optional: true}
          iotdataplane: {type: string, optional: true}
          iotdeviceadvisor: {type: string, optional: true}
          iotevents: {type: string, optional: true}
          ioteventsdata: {type: string, optional: true}
          iotfleethub: {type: string, optional: true}
          iotjobsdata: {type: string, optional: true}
          iotjobsdataplane: {type: string, optional: true}
          iotsecuretunneling: {type: string, optional: true}
          iotsitewise: {type: string, optional: true}
          iotthingsgraph: {type: string, optional: true}
          iottwinmaker: {type: string, optional: true}
          iotwireless: {type: string, optional: true}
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
          kinesisvideoarchivedmedia: {type: string, optional: true}
          kinesisvideomedia: {type: string, optional: true}
          kinesisvideosignaling: {type: string, optional: true}
          kinesisvideosignalingchannels: {type: string, optional: true}
          kms: {type: string, optional: true}
          lakeformation: {type: string, optional: true}
          lambda: {type: string, optional: true}
          lex: {type: string, optional: true}
          lexmodelbuilding: {type: string, optional: true}
          lexmodelbuildingservice: {type: string, optional: true}
          lexmodels: {type: string, optional: true}
          lexmodelsv2: {type: string, optional: true}
          lexruntime: {type: string, optional: true}
          lexruntimeservice: {type: string, optional: true}
          lexruntimev2: {type: string, optional: true}
          lexv2models: {type: string, optional: true}
          lexv2runtime: {type: string, optional: true}
          licensemanager: {type: string, optional: true}
          lightsail: {type: string, optional: true}
          location: {type: string, optional: true}
          locationservice: {type: string, optional: true}
          logs: {type: string, optional: true}
          lookoutequipment: {type: string, optional: true}
          lookoutforvision: {type: string, optional: true}
          lookoutmetrics: {type: string, optional: true}
          lookoutvision: {type: string, optional: true}
          machinelearning: {type: string, optional: true}
          macie: {type: string, optional: true}
          macie2: {type: string, optional: true}
          managedblockchain: {type: string, optional: true}
          managedgrafana: {type: string, optional: true}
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
          meteringmarketplace: {type: string, optional: true}
          mgh: {type: string, optional: true}
          mgn: {type: string, optional: true}
          migrationhub: {type: string, optional: true}
          migrationhubconfig: {type: string, optional: true}
          migrationhubrefactorspaces: {type: string, optional: true}
          migrationhubstrategy: {type: string, optional: true}
          migrationhubstrategyrecommendations: {type: string, optional: true}
          mobile: {type: string, optional: true}
          mq: {type: string, optional: true}
          msk: {type: string, optional: true}
          mturk: {type: string, optional: true}
          mwaa: {type: string, optional: true}
          neptune: {type: string, optional: true}
          networkfirewall: {type: string, optional: true}
          networkmanager: {type: string, optional: true}
          nimble: {type: string, optional: true}
          nimblestudio: {type: string, optional: true}
          oam: {type: string, optional: true}
          opensearch: {type: string, optional: true}
          opensearchserverless: {type: string, optional: true}
          opensearchservice: {type: string, optional: true}
          opsworks: {type: string, optional: true}
          opsworkscm: {type: string, optional: true}
          organizations: {type: string, optional: true}
          outposts: {type: string, optional: true}
          panorama: {type: string, optional: true}
          personalize: {type: string, optional: true}
          personalizeevents: {type: string, optional: true}
          personalizeruntime: {type: string, optional: true}
          pi: {type: string, optional: true}
          pinpoint: {type: string, optional: true}
          pinpointemail: {type: string, optional: true}
          pinpointsmsvoice: {type: string, optional: true}
          pipes: {type: string, optional: true}
          polly: {type: string, optional: true}
          pricing: {type: string, optional: true}
          prometheus: {type: string, optional: true}
          prometheusservice: {type: string, optional: true}
          proton: {type: string, optional: true}
          qldb: {type: string, optional: true}
          qldbsession: {type: string, optional: true}
          quicksight: {type: string, optional: true}
          ram: {type: string, optional: true}
          rbin: {type: string, optional: true}
          rds: {type: string, optional: true}
          rdsdata: {type: string, optional: true}
          rdsdataservice: {type: string, optional: true}
          recyclebin: {type: string, optional: true}
          redshift: {type: string, optional: true}
          redshiftdata: {type: string, optional: true}
          redshiftdataapiservice: {type: string, optional: true}
          redshiftserverless: {type: string, optional: true}
          rekognition: {type: string, optional: true}
          resiliencehub: {type: string, optional: true}
          resourceexplorer2: {type: string, optional: true}
          resourcegroups: {type: string, optional: true}
          resourcegroupstagging: {type: string, optional: true}
          resourcegroupstaggingapi: {type: string, optional: true}
          robomaker: {type: string, optional: true}
          rolesanywhere: {type: string, optional: true}
          route53: {type: string, optional: true}
          route53domains: {type: string, optional: true}
          route53recoverycluster: {type: string, optional: true}
          route53recoverycontrolconfig: {type: string, optional: true}
          route53recoveryreadiness: {type: string, optional: true}
          route53resolver: {type: string, optional: true}
          rum: {type: string, optional: true}
          s3: {type: string, optional: true}
          s3api: {type: string, optional: true}
          s3control: {type: string, optional: true}
          s3outposts: {type: string, optional: true}
          sagemaker: {type: string, optional: true}
          sagemakera2iruntime: {type: string, optional: true}
          sagemakeredge: {type: string, optional: true}
          sagemakeredgemanager: {type: string, optional: true}
          sagemakerfeaturestoreruntime: {type: string, optional: true}
          sagemakerruntime: {type: string, optional: true}
          savingsplans: {type: string, optional: true}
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
          servicecatalogappregistry: {type: string, optional: true}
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
          snowdevicemanagement: {type: string, optional: true}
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
          voiceid: {type: string, optional: true}
          vpclattice: {type: string, optional: true}
          waf: {type: string, optional: true}
          wafregional: {type: string, optional: true}
          wafv2: {type: string, optional: true}
          wellarchitected: {type: string, optional: true}
          wisdom: {type: string, optional: true}
          workdocs: {type: string, optional: true}
          worklink: {type: string, optional: true}
          workmail: {type: string, optional: true}
          workmailmessageflow: {type: string, optional: true}
          workspaces: {type: string, optional: true}
          workspacesweb: {type: string, optional: true}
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
resource_schemas aws_acm_certificate:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      certificate_authority_arn: {type: string, optional: true}
      certificate_body: {type: string, optional: true}
      certificate_chain: {type: string, optional: true}
      domain_name: {type: string, optional: true, computed: true}
      domain_validation_options:
        type:
        - set
        - - object
          - {domain_name: string, resource_record_name: string, resource_record_type: string, resource_record_value: string}
        computed: true
      early_renewal_duration: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      key_algorithm: {type: string, optional: true, computed: true}
      not_after: {type: string, computed: true}
      not_before: {type: string, computed: true}
      pending_renewal: {type: bool, computed: true}
      private_key: {type: string, optional: true, sensitive: true}
      renewal_eligibility: {type: string, computed: true}
      renewal_summary:
        type:
        - list
        - - object
          - {renewal_status: string, renewal_status_reason: string, updated_at: string}
        computed: true
      status: {type: string, computed: true}
      subject_alternative_names:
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
      type: {type: string, computed: true}
      validation_emails:
        type: [list, string]
        computed: true
      validation_method: {type: string, optional: true, computed: true}
    block_types:
      options:
        nesting_mode: list
        block:
          attributes:
            certificate_transparency_logging_preference: {type: string, optional: true}
        max_items: 1
      validation_option:
        nesting_mode: set
        block:
          attributes:
            domain_name: {type: string, required: true}
            validation_domain: {type: string, required: true}
resource_schemas aws_alb_target_group: &id001
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      arn_suffix: {type: string, computed: true}
      connection_termination: {type: bool, optional: true}
      deregistration_delay: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      ip_address_type: {type: string, optional: true, computed: true}
      lambda_multi_value_headers_enabled: {type: bool, optional: true}
      load_balancing_algorithm_type: {type: string, optional: true, computed: true}
      load_balancing_cross_zone_enabled: {type: string, optional: true, computed: true}
      name: {type: string, optional: true, computed: true}
      name_prefix: {type: string, optional: true}
      port: {type: number, optional: true}
      preserve_client_ip: {type: string, optional: true, computed: true}
      protocol: {type: string, optional: true}
      protocol_version: {type: string, optional: true, computed: true}
      proxy_protocol_v2: {type: bool, optional: true}
      slow_start: {type: number, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      target_type: {type: string, optional: true}
      vpc_id: {type: string, optional: true}
    block_types:
      health_check:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, optional: true}
            healthy_threshold: {type: number, optional: true}
            interval: {type: number, optional: true}
            matcher: {type: string, optional: true, computed: true}
            path: {type: string, optional: true, computed: true}
            port: {type: string, optional: true}
            protocol: {type: string, optional: true}
            timeout: {type: number, optional: true, computed: true}
            unhealthy_threshold: {type: number, optional: true}
        max_items: 1
      stickiness:
        nesting_mode: list
        block:
          attributes:
            cookie_duration: {type: number, optional: true}
            cookie_name: {type: string, optional: true}
            enabled: {type: bool, optional: true}
            type: {type: string, required: true}
        max_items: 1
      target_failover:
        nesting_mode: list
        block:
          attributes:
            on_deregistration: {type: string, required: true}
            on_unhealthy: {type: string, required: true}
resource_schemas aws_ecs_task_definition:
  version: 1
  block:
    attributes:
      arn: {type: string, computed: true}
      arn_without_revision: {type: string, computed: true}
      container_definitions: {type: string, required: true}
      cpu: {type: string, optional: true}
      execution_role_arn: {type: string, optional: true}
      family: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      ipc_mode: {type: string, optional: true}
      memory: {type: string, optional: true}
      network_mode: {type: string, optional: true, computed: true}
      pid_mode: {type: string, optional: true}
      requires_compatibilities:
        type: [set, string]
        optional: true
      revision: {type: number, computed: true}
      skip_destroy: {type: bool, optional: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      task_role_arn: {type: string, optional: true}
    block_types:
      ephemeral_storage:
        nesting_mode: list
        block:
          attributes:
            size_in_gib: {type: number, required: true}
        max_items: 1
      inference_accelerator:
        nesting_mode: set
        block:
          attributes:
            device_name: {type: string, required: true}
            device_type: {type: string, required: true}
      placement_constraints:
        nesting_mode: set
        block:
          attributes:
            expression: {type: string, optional: true}
            type: {type: string, required: true}
        max_items: 10
      proxy_configuration:
        nesting_mode: list
        block:
          attributes:
            container_name: {type: string, required: true}
            properties:
              type: [map, string]
              optional: true
            type: {type: string, optional: true}
        max_items: 1
      runtime_platform:
        nesting_mode: list
        block:
          attributes:
            cpu_architecture: {type: string, optional: true}
            operating_system_family: {type: string, optional: true}
        max_items: 1
      volume:
        nesting_mode: set
        block:
          attributes:
            host_path: {type: string, optional: true}
            name: {type: string, required: true}
          block_types:
            docker_volume_configuration:
              nesting_mode: list
              block:
                attributes:
                  autoprovision: {type: bool, optional: true}
                  driver: {type: string, optional: true}
                  driver_opts:
                    type: [map, string]
                    optional: true
                  labels:
                    type: [map, string]
                    optional: true
                  scope: {type: string, optional: true, computed: true}
              max_items: 1
            efs_volume_configuration:
              nesting_mode: list
              block:
                attributes:
                  file_system_id: {type: string, required: true}
                  root_directory: {type: string, optional: true}
                  transit_encryption: {type: string, optional: true}
                  transit_encryption_port: {type: number, optional: true}
                block_types:
                  authorization_config:
                    nesting_mode: list
                    block:
                      attributes:
                        access_point_id: {type: string, optional: true}
                        iam: {type: string, optional: true}
                    max_items: 1
              max_items: 1
            fsx_windows_file_server_volume_configuration:
              nesting_mode: list
              block:
                attributes:
                  file_system_id: {type: string, required: true}
                  root_directory: {type: string, required: true}
                block_types:
                  authorization_config:
                    nesting_mode: list
                    block:
                      attributes:
                        credentials_parameter: {type: string, required: true}
                        domain: {type: string, required: true}
                    min_items: 1
                    max_items: 1
              max_items: 1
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
      availability_zones:
        type: [set, string]
        optional: true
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
      number_cache_clusters: {type: number, deprecated: true, optional: true, computed: true}
      parameter_group_name: {type: string, optional: true, computed: true}
      port: {type: number, optional: true}
      preferred_cache_cluster_azs:
        type: [list, string]
        optional: true
      primary_endpoint_address: {type: string, computed: true}
      reader_endpoint_address: {type: string, computed: true}
      replicas_per_node_group: {type: number, optional: true, computed: true}
      replication_group_description: {type: string, deprecated: true, optional: true, computed: true}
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
      cluster_mode:
        nesting_mode: list
        block:
          attributes:
            num_node_groups: {type: number, deprecated: true, optional: true, computed: true}
            replicas_per_node_group: {type: number, deprecated: true, optional: true, computed: true}
          deprecated: true
        max_items: 1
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
resource_schemas aws_lb_target_group: *id001
resource_schemas aws_opensearch_domain:
  version: 0
  block:
    attributes:
      access_policies: {type: string, optional: true, computed: true}
      advanced_options:
        type: [map, string]
        optional: true
        computed: true
      arn: {type: string, computed: true}
      dashboard_endpoint: {type: string, computed: true}
      domain_id: {type: string, computed: true}
      domain_name: {type: string, required: true}
      endpoint: {type: string, computed: true}
      engine_version: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      kibana_endpoint: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
    block_types:
      advanced_security_options:
        nesting_mode: list
        block:
          attributes:
            anonymous_auth_enabled: {type: bool, optional: true, computed: true}
            enabled: {type: bool, required: true}
            internal_user_database_enabled: {type: bool, optional: true}
          block_types:
            master_user_options:
              nesting_mode: list
              block:
                attributes:
                  master_user_arn: {type: string, optional: true}
                  master_user_name: {type: string, optional: true}
                  master_user_password: {type: string, optional: true, sensitive: true}
              max_items: 1
        max_items: 1
      auto_tune_options:
        nesting_mode: list
        block:
          attributes:
            desired_state: {type: string, required: true}
            rollback_on_disable: {type: string, optional: true, computed: true}
          block_types:
            maintenance_schedule:
              nesting_mode: set
              block:
                attributes:
                  cron_expression_for_recurrence: {type: string, required: true}
                  start_at: {type: string, required: true}
                block_types:
                  duration:
                    nesting_mode: list
                    block:
                      attributes:
                        unit: {type: string, required: true}
                        value: {type: number, required: true}
                    min_items: 1
                    max_items: 1
        max_items: 1
      cluster_config:
        nesting_mode: list
        block:
          attributes:
            dedicated_master_count: {type: number, optional: true}
            dedicated_master_enabled: {type: bool, optional: true}
            dedicated_master_type: {type: string, optional: true}
            instance_count: {type: number, optional: true}
            instance_type: {type: string, optional: true}
            warm_count: {type: number, optional: true}
            warm_enabled: {type: bool, optional: true}
            warm_type: {type: string, optional: true}
            zone_awareness_enabled: {type: bool, optional: true}
          block_types:
            cold_storage_options:
              nesting_mode: list
              block:
                attributes:
                  enabled: {type: bool, optional: true, computed: true}
              max_items: 1
            zone_awareness_config:
              nesting_mode: list
              block:
                attributes:
                  availability_zone_count: {type: number, optional: true}
              max_items: 1
        max_items: 1
      cognito_options:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, optional: true}
            identity_pool_id: {type: string, required: true}
            role_arn: {type: string, required: true}
            user_pool_id: {type: string, required: true}
        max_items: 1
      domain_endpoint_options:
        nesting_mode: list
        block:
          attributes:
            custom_endpoint: {type: string, optional: true}
            custom_endpoint_certificate_arn: {type: string, optional: true}
            custom_endpoint_enabled: {type: bool, optional: true}
            enforce_https: {type: bool, optional: true}
            tls_security_policy: {type: string, optional: true, computed: true}
        max_items: 1
      ebs_options:
        nesting_mode: list
        block:
          attributes:
            ebs_enabled: {type: bool, required: true}
            iops: {type: number, optional: true, computed: true}
            throughput: {type: number, optional: true, computed: true}
            volume_size: {type: number, optional: true}
            volume_type: {type: string, optional: true, computed: true}
        max_items: 1
      encrypt_at_rest:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
            kms_key_id: {type: string, optional: true, computed: true}
        max_items: 1
      log_publishing_options:
        nesting_mode: set
        block:
          attributes:
            cloudwatch_log_group_arn: {type: string, required: true}
            enabled: {type: bool, optional: true}
            log_type: {type: string, required: true}
      node_to_node_encryption:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
        max_items: 1
      snapshot_options:
        nesting_mode: list
        block:
          attributes:
            automated_snapshot_start_hour: {type: number, required: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
      vpc_options:
        nesting_mode: list
        block:
          attributes:
            availability_zones:
              type: [set, string]
              computed: true
            security_group_ids:
              type: [set, string]
              optional: true
            subnet_ids:
              type: [set, string]
              optional: true
            vpc_id: {type: string, computed: true}
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas]
