data_source_schemas aws_backup_plan:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, computed: true}
      plan_id: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      version: {type: string, computed: true}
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
resource_schemas aws_backup_plan:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      name: {type: string, required: true}
      tags:
        type: [map, string]
        optional: true
      version: {type: string, computed: true}
    block_types:
      advanced_backup_setting:
        nesting_mode: set
        block:
          attributes:
            backup_options:
              type: [map, string]
              optional: true
            resource_type: {type: string, optional: true}
      rule:
        nesting_mode: set
        block:
          attributes:
            completion_window: {type: number, optional: true}
            recovery_point_tags:
              type: [map, string]
              optional: true
            rule_name: {type: string, required: true}
            schedule: {type: string, optional: true}
            start_window: {type: number, optional: true}
            target_vault_name: {type: string, required: true}
          block_types:
            copy_action:
              nesting_mode: set
              block:
                attributes:
                  destination_vault_arn: {type: string, required: true}
                block_types:
                  lifecycle:
                    nesting_mode: list
                    block:
                      attributes:
                        cold_storage_after: {type: number, optional: true}
                        delete_after: {type: number, optional: true}
                    max_items: 1
            lifecycle:
              nesting_mode: list
              block:
                attributes:
                  cold_storage_after: {type: number, optional: true}
                  delete_after: {type: number, optional: true}
              max_items: 1
        min_items: 1
sections: [provider, resource_schemas, data_source_schemas]
