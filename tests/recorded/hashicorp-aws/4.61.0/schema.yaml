data_source_schemas aws_cognito_user_pool_client:
  version: 0
  block:
    attributes:
      access_token_validity: {type: number, computed: true}
      allowed_oauth_flows:
        type: [set, string]
        computed: true
      allowed_oauth_flows_user_pool_client: {type: bool, computed: true}
      allowed_oauth_scopes:
        type: [set, string]
        computed: true
      analytics_configuration:
        type:
        - list
        - - object
          - {application_arn: string, application_id: string, external_id: string, role_arn: string, user_data_shared: bool}
        computed: true
      callback_urls:
        type: [set, string]
        computed: true
      client_id: {type: string, required: true}
      client_secret: {type: string, computed: true, sensitive: true}
      default_redirect_uri: {type: string, computed: true}
      enable_propagate_additional_user_context_data: {type: bool, computed: true}
      enable_token_revocation: {type: bool, computed: true}
      explicit_auth_flows:
        type: [set, string]
        computed: true
      generate_secret: {type: bool, computed: true}
      id: {type: string, optional: true, computed: true}
      id_token_validity: {type: number, computed: true}
      logout_urls:
        type: [set, string]
        computed: true
      name: {type: string, computed: true}
      prevent_user_existence_errors: {type: string, computed: true}
      read_attributes:
        type: [set, string]
        computed: true
      refresh_token_validity: {type: number, computed: true}
      supported_identity_providers:
        type: [set, string]
        computed: true
      token_validity_units:
        type:
        - list
        - - object
          - {access_token: string, id_token: string, refresh_token: string}
        computed: true
      user_pool_id: {type: string, required: true}
      write_attributes:
        type: [set, string]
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
          chimesdkmeetings: {type: string, optional: true}
          chimesdkmessaging: {type: string, optional: true}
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
resource_schemas aws_cognito_user_pool:
  version: 0
  block:
    attributes:
      alias_attributes:
        type: [set, string]
        optional: true
      arn: {type: string, computed: true}
      auto_verified_attributes:
        type: [set, string]
        optional: true
      creation_date: {type: string, computed: true}
      custom_domain: {type: string, computed: true}
      deletion_protection: {type: string, optional: true}
      domain: {type: string, computed: true}
      email_verification_message: {type: string, optional: true, computed: true}
      email_verification_subject: {type: string, optional: true, computed: true}
      endpoint: {type: string, computed: true}
      estimated_number_of_users: {type: number, computed: true}
      id: {type: string, optional: true, computed: true}
      last_modified_date: {type: string, computed: true}
      mfa_configuration: {type: string, optional: true}
      name: {type: string, required: true}
      sms_authentication_message: {type: string, optional: true}
      sms_verification_message: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
      tags_all:
        type: [map, string]
        optional: true
        computed: true
      username_attributes:
        type: [set, string]
        optional: true
    block_types:
      account_recovery_setting:
        nesting_mode: list
        block:
          block_types:
            recovery_mechanism:
              nesting_mode: set
              block:
                attributes:
                  name: {type: string, required: true}
                  priority: {type: number, required: true}
              max_items: 2
        max_items: 1
      admin_create_user_config:
        nesting_mode: list
        block:
          attributes:
            allow_admin_create_user_only: {type: bool, optional: true}
          block_types:
            invite_message_template:
              nesting_mode: list
              block:
                attributes:
                  email_message: {type: string, optional: true}
                  email_subject: {type: string, optional: true}
                  sms_message: {type: string, optional: true}
              max_items: 1
        max_items: 1
      device_configuration:
        nesting_mode: list
        block:
          attributes:
            challenge_required_on_new_device: {type: bool, optional: true}
            device_only_remembered_on_user_prompt: {type: bool, optional: true}
        max_items: 1
      email_configuration:
        nesting_mode: list
        block:
          attributes:
            configuration_set: {type: string, optional: true}
            email_sending_account: {type: string, optional: true}
            from_email_address: {type: string, optional: true}
            reply_to_email_address: {type: string, optional: true}
            source_arn: {type: string, optional: true}
        max_items: 1
      lambda_config:
        nesting_mode: list
        block:
          attributes:
            create_auth_challenge: {type: string, optional: true}
            custom_message: {type: string, optional: true}
            define_auth_challenge: {type: string, optional: true}
            kms_key_id: {type: string, optional: true}
            post_authentication: {type: string, optional: true}
            post_confirmation: {type: string, optional: true}
            pre_authentication: {type: string, optional: true}
            pre_sign_up: {type: string, optional: true}
            pre_token_generation: {type: string, optional: true}
            user_migration: {type: string, optional: true}
            verify_auth_challenge_response: {type: string, optional: true}
          block_types:
            custom_email_sender:
              nesting_mode: list
              block:
                attributes:
                  lambda_arn: {type: string, required: true}
                  lambda_version: {type: string, required: true}
              max_items: 1
            custom_sms_sender:
              nesting_mode: list
              block:
                attributes:
                  lambda_arn: {type: string, required: true}
                  lambda_version: {type: string, required: true}
              max_items: 1
        max_items: 1
      password_policy:
        nesting_mode: list
        block:
          attributes:
            minimum_length: {type: number, optional: true}
            require_lowercase: {type: bool, optional: true}
            require_numbers: {type: bool, optional: true}
            require_symbols: {type: bool, optional: true}
            require_uppercase: {type: bool, optional: true}
            temporary_password_validity_days: {type: number, optional: true}
        max_items: 1
      schema:
        nesting_mode: set
        block:
          attributes:
            attribute_data_type: {type: string, required: true}
            developer_only_attribute: {type: bool, optional: true}
            mutable: {type: bool, optional: true}
            name: {type: string, required: true}
            required: {type: bool, optional: true}
          block_types:
            number_attribute_constraints:
              nesting_mode: list
              block:
                attributes:
                  max_value: {type: string, optional: true}
                  min_value: {type: string, optional: true}
              max_items: 1
            string_attribute_constraints:
              nesting_mode: list
              block:
                attributes:
                  max_length: {type: string, optional: true}
                  min_length: {type: string, optional: true}
              max_items: 1
        max_items: 50
      sms_configuration:
        nesting_mode: list
        block:
          attributes:
            external_id: {type: string, required: true}
            sns_caller_arn: {type: string, required: true}
            sns_region: {type: string, optional: true, computed: true}
        max_items: 1
      software_token_mfa_configuration:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, required: true}
        max_items: 1
      user_attribute_update_settings:
        nesting_mode: list
        block:
          attributes:
            attributes_require_verification_before_update:
              type: [set, string]
              required: true
        max_items: 1
      user_pool_add_ons:
        nesting_mode: list
        block:
          attributes:
            advanced_security_mode: {type: string, required: true}
        max_items: 1
      username_configuration:
        nesting_mode: list
        block:
          attributes:
            case_sensitive: {type: bool, required: true}
        max_items: 1
      verification_message_template:
        nesting_mode: list
        block:
          attributes:
            default_email_option: {type: string, optional: true}
            email_message: {type: string, optional: true, computed: true}
            email_message_by_link: {type: string, optional: true, computed: true}
            email_subject: {type: string, optional: true, computed: true}
            email_subject_by_link: {type: string, optional: true, computed: true}
            sms_message: {type: string, optional: true, computed: true}
        max_items: 1
resource_schemas aws_cognito_user_pool_client:
  version: 0
  block:
    attributes:
      access_token_validity: {type: number, optional: true, computed: true}
      allowed_oauth_flows:
        type: [set, string]
        optional: true
      allowed_oauth_flows_user_pool_client: {type: bool, optional: true, computed: true}
      allowed_oauth_scopes:
        type: [set, string]
        optional: true
      auth_session_validity: {type: number, optional: true, computed: true}
      callback_urls:
        type: [set, string]
        optional: true
        computed: true
      client_secret: {type: string, computed: true, sensitive: true}
      default_redirect_uri: {type: string, optional: true, computed: true}
      enable_propagate_additional_user_context_data: {type: bool, optional: true, computed: true}
      enable_token_revocation: {type: bool, optional: true, computed: true}
      explicit_auth_flows:
        type: [set, string]
        optional: true
      generate_secret: {type: bool, optional: true}
      id: {type: string, computed: true}
      id_token_validity: {type: number, optional: true, computed: true}
      logout_urls:
        type: [set, string]
        optional: true
        computed: true
      name: {type: string, required: true}
      prevent_user_existence_errors: {type: string, optional: true, computed: true}
      read_attributes:
        type: [set, string]
        optional: true
      refresh_token_validity: {type: number, optional: true, computed: true}
      supported_identity_providers:
        type: [set, string]
        optional: true
      user_pool_id: {type: string, required: true}
      write_attributes:
        type: [set, string]
        optional: true
    block_types:
      analytics_configuration:
        nesting_mode: list
        block:
          attributes:
            application_arn: {type: string, optional: true}
            application_id: {type: string, optional: true}
            external_id: {type: string, optional: true}
            role_arn: {type: string, optional: true, computed: true}
            user_data_shared: {type: bool, optional: true, computed: true}
      token_validity_units:
        nesting_mode: list
        block:
          attributes:
            access_token: {type: string, optional: true, computed: true}
            id_token: {type: string, optional: true, computed: true}
            refresh_token: {type: string, optional: true, computed: true}
sections: [provider, resource_schemas, data_source_schemas]
