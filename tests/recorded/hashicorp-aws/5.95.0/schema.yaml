data_source_schemas aws_networkfirewall_firewall_policy:
  version: 0
  block:
    attributes:
      arn: {type: string, optional: true}
      description: {type: string, computed: true}
      firewall_policy:
        type:
        - list
        - - object
          - stateful_default_actions: [set, string]
            stateful_engine_options:
            - list
            - - object
              - {rule_order: string, stream_exception_policy: string}
            stateful_rule_group_reference:
            - set
            - - object
              - override:
                - list
                - - object
                  - {action: string}
                priority: number
                resource_arn: string
            stateless_custom_action:
            - set
            - - object
              - action_definition:
                - list
                - - object
                  - publish_metric_action:
                    - list
                    - - object
                      - dimension:
                        - set
                        - - object
                          - {value: string}
                action_name: string
            stateless_default_actions: [set, string]
            stateless_fragment_default_actions: [set, string]
            stateless_rule_group_reference:
            - set
            - - object
              - {priority: number, resource_arn: string}
            tls_inspection_configuration_arn: string
        computed: true
      id: {type: string, optional: true, computed: true}
      name: {type: string, optional: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      update_token: {type: string, computed: true}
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
    https_proxy: {type: string, optional: true}
    insecure: {type: bool, optional: true}
    max_retries: {type: number, optional: true}
    no_proxy: {type: string, optional: true}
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
    token_bucket_rate_limiter_capacity: {type: number, optional: true}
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
          appfabric: {type: string, optional: true}
          appflow: {type: string, optional: true}
          appintegrations: {type: string, optional: true}
          appintegrationsservice: {type: string, optional: true}
          applicationautoscaling: {type: string, optional: true}
          applicationinsights: {type: string, optional: true}
          applicationsignals: {type: string, optional: true}
          appmesh: {type: string, optional: true}
          appregistry: {type: string, optional: true}
          apprunner: {type: string, optional: true}
          appstream: {type: string, optional: true}
          appsync: {type: string, optional: true}
          athena: {type: string, optional: true}
          auditmanager: {type: string, optional: true}
          autoscaling: {type: string, optional: true}
          autoscalingplans: {type: string, optional: true}
          backup: {type: string, optional: true}
          batch: {type: string, optional: true}
          bcmdataexports: {type: string, optional: true}
          beanstalk: {type: string, optional: true}
          bedrock: {type: string, optional: true}
          bedrockagent: {type: string, optional: true}
          billing: {type: string, optional: true}
          budgets: {type: string, optional: true}
          ce: {type: string, optional: true}
          chatbot: {type: string, optional: true}
          chime: {type: string, optional: true}
          chimesdkmediapipelines: {type: string, optional: true}
          chimesdkvoice: {type: string, optional: true}
          cleanrooms: {type: string, optional: true}
          cloud9: {type: string, optional: true}
          cloudcontrol: {type: string, optional: true}
          cloudcontrolapi: {type: string, optional: true}
          cloudformation: {type: string, optional: true}
          cloudfront: {type: string, optional: true}
          cloudfrontkeyvaluestore: {type: string, optional: true}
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
          codeconnections: {type: string, optional: true}
          codedeploy: {type: string, optional: true}
          codeguruprofiler: {type: string, optional: true}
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
          connectcases: {type: string, optional: true}
          controltower: {type: string, optional: true}
          costandusagereportservice: {type: string, optional: true}
          costexplorer: {type: string, optional: true}
          costoptimizationhub: {type: string, optional: true}
          cur: {type: string, optional: true}
          customerprofiles: {type: string, optional: true}
          databasemigration: {type: string, optional: true}
          databasemigrationservice: {type: string, optional: true}
          databrew: {type: string, optional: true}
          dataexchange: {type: string, optional: true}
          datapipeline: {type: string, optional: true}
          datasync: {type: string, optional: true}
          datazone: {type: string, optional: true}
          dax: {type: string, optional: true}
          deploy: {type: string, optional: true}
          detective: {type: string, optional: true}
          devicefarm: {type: string, optional: true}
          devopsguru: {type: string, optional: true}
          directconnect: {type: string, optional: true}
          directoryservice: {type: string, optional: true}
          dlm: {type: string, optional: true}
          dms: {type: string, optional: true}
          docdb: {type: string, optional: true}
          docdbelastic: {type: string, optional: true}
          drs: {type: string, optional: true}
          ds: {type: string, optional: true}
          dsql: {type: string, optional: true}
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
          gluedatabrew: {type: string, optional: true}
          grafana: {type: string, optional: true}
          greengrass: {type: string, optional: true}
          groundstation: {type: string, optional: true}
          guardduty: {type: string, optional: true}
          healthlake: {type: string, optional: true}
          iam: {type: string, optional: true}
          identitystore: {type: string, optional: true}
          imagebuilder: {type: string, optional: true}
          inspector: {type: string, optional: true}
          inspector2: {type: string, optional: true}
          inspectorv2: {type: string, optional: true}
          internetmonitor: {type: string, optional: true}
          invoicing: {type: string, optional: true}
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
          launchwizard: {type: string, optional: true}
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
          lookoutmetrics: {type: string, optional: true}
          m2: {type: string, optional: true}
          macie2: {type: string, optional: true}
          managedgrafana: {type: string, optional: true}
          mediaconnect: {type: string, optional: true}
          mediaconvert: {type: string, optional: true}
          medialive: {type: string, optional: true}
          mediapackage: {type: string, optional: true}
          mediapackagev2: {type: string, optional: true}
          mediapackagevod: {type: string, optional: true}
          mediastore: {type: string, optional: true}
          memorydb: {type: string, optional: true}
          mgn: {type: string, optional: true}
          mq: {type: string, optional: true}
          msk: {type: string, optional: true}
          mwaa: {type: string, optional: true}
          neptune: {type: string, optional: true}
          neptunegraph: {type: string, optional: true}
          networkfirewall: {type: string, optional: true}
          networkmanager: {type: string, optional: true}
          networkmonitor: {type: string, optional: true}
          oam: {type: string, optional: true}
          opensearch: {type: string, optional: true}
          opensearchingestion: {type: string, optional: true}
          opensearchserverless: {type: string, optional: true}
          opensearchservice: {type: string, optional: true}
          opsworks: {type: string, optional: true}
          organizations: {type: string, optional: true}
          osis: {type: string, optional: true}
          outposts: {type: string, optional: true}
          paymentcryptography: {type: string, optional: true}
          pcaconnectorad: {type: string, optional: true}
          pcs: {type: string, optional: true}
          pinpoint: {type: string, optional: true}
          pinpointsmsvoicev2: {type: string, optional: true}
          pipes: {type: string, optional: true}
          polly: {type: string, optional: true}
          pricing: {type: string, optional: true}
          prometheus: {type: string, optional: true}
          prometheusservice: {type: string, optional: true}
          qbusiness: {type: string, optional: true}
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
          rekognition: {type: string, optional: true}
          resiliencehub: {type: string, optional: true}
          resourceexplorer2: {type: string, optional: true}
          resourcegroups: {type: string, optional: true}
          resourcegroupstagging: {type: string, optional: true}
          resourcegroupstaggingapi: {type: string, optional: true}
          rolesanywhere: {type: string, optional: true}
          route53: {type: string, optional: true}
          route53domains: {type: string, optional: true}
          route53profiles: {type: string, optional: true}
          route53recoverycontrolconfig: {type: string, optional: true}
          route53recoveryreadiness: {type: string, optional: true}
          route53resolver: {type: string, optional: true}
          rum: {type: string, optional: true}
          s3: {type: string, optional: true}
          s3api: {type: string, optional: true}
          s3control: {type: string, optional: true}
          s3outposts: {type: string, optional: true}
          s3tables: {type: string, optional: true}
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
          servicecatalogappregistry: {type: string, optional: true}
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
          ssmquicksetup: {type: string, optional: true}
          ssmsap: {type: string, optional: true}
          sso: {type: string, optional: true}
          ssoadmin: {type: string, optional: true}
          stepfunctions: {type: string, optional: true}
          storagegateway: {type: string, optional: true}
          sts: {type: string, optional: true}
          swf: {type: string, optional: true}
          synthetics: {type: string, optional: true}
          taxsettings: {type: string, optional: true}
          timestreaminfluxdb: {type: string, optional: true}
          timestreamquery: {type: string, optional: true}
          timestreamwrite: {type: string, optional: true}
          transcribe: {type: string, optional: true}
          transcribeservice: {type: string, optional: true}
          transfer: {type: string, optional: true}
          verifiedpermissions: {type: string, optional: true}
          vpclattice: {type: string, optional: true}
          waf: {type: string, optional: true}
          wafregional: {type: string, optional: true}
          wafv2: {type: string, optional: true}
          wellarchitected: {type: string, optional: true}
          worklink: {type: string, optional: true}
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
resource_schemas aws_networkfirewall_firewall_policy:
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
      update_token: {type: string, computed: true}
    block_types:
      encryption_configuration:
        nesting_mode: list
        block:
          attributes:
            key_id: {type: string, optional: true}
            type: {type: string, required: true}
        max_items: 1
      firewall_policy:
        nesting_mode: list
        block:
          attributes:
            stateful_default_actions:
              type: [set, string]
              optional: true
            stateless_default_actions:
              type: [set, string]
              required: true
            stateless_fragment_default_actions:
              type: [set, string]
              required: true
            tls_inspection_configuration_arn: {type: string, optional: true}
          block_types:
            policy_variables:
              nesting_mode: list
              block:
                block_types:
                  rule_variables:
                    nesting_mode: set
                    block:
                      attributes:
                        key: {type: string, required: true}
                      block_types:
                        ip_set:
                          nesting_mode: list
                          block:
                            attributes:
                              definition:
                                type: [set, string]
                                required: true
                          min_items: 1
                          max_items: 1
              max_items: 1
            stateful_engine_options:
              nesting_mode: list
              block:
                attributes:
                  rule_order: {type: string, optional: true}
                  stream_exception_policy: {type: string, optional: true}
                block_types:
                  flow_timeouts:
                    nesting_mode: list
                    block:
                      attributes:
                        tcp_idle_timeout_seconds: {type: number, optional: true}
                    max_items: 1
              max_items: 1
            stateful_rule_group_reference:
              nesting_mode: set
              block:
                attributes:
                  priority: {type: number, optional: true}
                  resource_arn: {type: string, required: true}
                block_types:
                  override:
                    nesting_mode: list
                    block:
                      attributes:
                        action: {type: string, optional: true}
                    max_items: 1
            stateless_custom_action:
              nesting_mode: set
              block:
                attributes:
                  action_name: {type: string, required: true}
                block_types:
                  action_definition:
                    nesting_mode: list
                    block:
                      block_types:
                        publish_metric_action:
                          nesting_mode: list
                          block:
                            block_types:
                              dimension:
                                nesting_mode: set
                                block:
                                  attributes:
                                    value: {type: string, required: true}
                                min_items: 1
                          min_items: 1
                          max_items: 1
                    min_items: 1
                    max_items: 1
            stateless_rule_group_reference:
              nesting_mode: set
              block:
                attributes:
                  priority: {type: number, required: true}
                  resource_arn: {type: string, required: true}
        min_items: 1
        max_items: 1
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, functions]
