data_source_schemas aws_instance:
  version: 0
  block:
    attributes:
      ami: {type: string, computed: true}
      arn: {type: string, computed: true}
      associate_public_ip_address: {type: bool, computed: true}
      availability_zone: {type: string, computed: true}
      credit_specification:
        type:
        - list
        - - object
          - {cpu_credits: string}
        computed: true
      disable_api_termination: {type: bool, computed: true}
      ebs_block_device:
        type:
        - set
        - - object
          - {delete_on_termination: bool, device_name: string, encrypted: bool, iops: number, kms_key_id: string, snapshot_id: string, throughput: number, volume_id: string, volume_size: number, volume_type: string}
        computed: true
      ebs_optimized: {type: bool, computed: true}
      enclave_options:
        type:
        - list
        - - object
          - {enabled: bool}
        computed: true
      ephemeral_block_device:
        type:
        - list
        - - object
          - {device_name: string, no_device: bool, virtual_name: string}
        computed: true
      get_password_data: {type: bool, optional: true}
      get_user_data: {type: bool, optional: true}
      host_id: {type: string, computed: true}
      iam_instance_profile: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      instance_id: {type: string, optional: true}
      instance_state: {type: string, computed: true}
      instance_tags:
        type: [map, string]
        optional: true
        computed: true
      instance_type: {type: string, computed: true}
      key_name: {type: string, computed: true}
      metadata_options:
        type:
        - list
        - - object
          - {http_endpoint: string, http_put_response_hop_limit: number, http_tokens: string}
        computed: true
      monitoring: {type: bool, computed: true}
      network_interface_id: {type: string, computed: true}
      outpost_arn: {type: string, computed: true}
      password_data: {type: string, computed: true}
      placement_group: {type: string, computed: true}
      private_dns: {type: string, computed: true}
      private_ip: {type: string, computed: true}
      public_dns: {type: string, computed: true}
      public_ip: {type: string, computed: true}
      root_block_device:
        type:
        - set
        - - object
          - {delete_on_termination: bool, device_name: string, encrypted: bool, iops: number, kms_key_id: string, throughput: number, volume_id: string, volume_size: number, volume_type: string}
        computed: true
      secondary_private_ips:
        type: [set, string]
        computed: true
      security_groups:
        type: [set, string]
        computed: true
      source_dest_check: {type: bool, computed: true}
      subnet_id: {type: string, computed: true}
      tags:
        type: [map, string]
        optional: true
        computed: true
      tenancy: {type: string, computed: true}
      user_data: {type: string, computed: true}
      user_data_base64: {type: string, computed: true}
      vpc_security_group_ids:
        type: [set, string]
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
resource_schemas aws_instance:
  version: 1
  block:
    attributes:
      ami: {type: string, required: true}
      arn: {type: string, computed: true}
      associate_public_ip_address: {type: bool, optional: true, computed: true}
      availability_zone: {type: string, optional: true, computed: true}
      cpu_core_count: {type: number, optional: true, computed: true}
      cpu_threads_per_core: {type: number, optional: true, computed: true}
      disable_api_termination: {type: bool, optional: true}
      ebs_optimized: {type: bool, optional: true}
      get_password_data: {type: bool, optional: true}
      hibernation: {type: bool, optional: true}
      host_id: {type: string, optional: true, computed: true}
      iam_instance_profile: {type: string, optional: true}
      id: {type: string, optional: true, computed: true}
      instance_initiated_shutdown_behavior: {type: string, optional: true}
      instance_state: {type: string, computed: true}
      instance_type: {type: string, required: true}
      ipv6_address_count: {type: number, optional: true, computed: true}
      ipv6_addresses:
        type: [list, string]
        optional: true
        computed: true
      key_name: {type: string, optional: true, computed: true}
      monitoring: {type: bool, optional: true}
      outpost_arn: {type: string, computed: true}
      password_data: {type: string, computed: true}
      placement_group: {type: string, optional: true, computed: true}
      primary_network_interface_id: {type: string, computed: true}
      private_dns: {type: string, computed: true}
      private_ip: {type: string, optional: true, computed: true}
      public_dns: {type: string, computed: true}
      public_ip: {type: string, computed: true}
      secondary_private_ips:
        type: [set, string]
        optional: true
        computed: true
      security_groups:
        type: [set, string]
        optional: true
        computed: true
      source_dest_check: {type: bool, optional: true}
      subnet_id: {type: string, optional: true, computed: true}
      tags:
        type: [map, string]
        optional: true
      tenancy: {type: string, optional: true, computed: true}
      user_data: {type: string, optional: true}
      user_data_base64: {type: string, optional: true}
      volume_tags:
        type: [map, string]
        optional: true
      vpc_security_group_ids:
        type: [set, string]
        optional: true
        computed: true
    block_types:
      credit_specification:
        nesting_mode: list
        block:
          attributes:
            cpu_credits: {type: string, optional: true}
        max_items: 1
      ebs_block_device:
        nesting_mode: set
        block:
          attributes:
            delete_on_termination: {type: bool, optional: true}
            device_name: {type: string, required: true}
            encrypted: {type: bool, optional: true, computed: true}
            iops: {type: number, optional: true, computed: true}
            kms_key_id: {type: string, optional: true, computed: true}
            snapshot_id: {type: string, optional: true, computed: true}
            tags:
              type: [map, string]
              optional: true
            throughput: {type: number, optional: true, computed: true}
            volume_id: {type: string, computed: true}
            volume_size: {type: number, optional: true, computed: true}
            volume_type: {type: string, optional: true, computed: true}
      enclave_options:
        nesting_mode: list
        block:
          attributes:
            enabled: {type: bool, optional: true, computed: true}
        max_items: 1
      ephemeral_block_device:
        nesting_mode: set
        block:
          attributes:
            device_name: {type: string, required: true}
            no_device: {type: bool, optional: true}
            virtual_name: {type: string, optional: true}
      metadata_options:
        nesting_mode: list
        block:
          attributes:
            http_endpoint: {type: string, optional: true, computed: true}
            http_put_response_hop_limit: {type: number, optional: true, computed: true}
            http_tokens: {type: string, optional: true, computed: true}
        max_items: 1
      network_interface:
        nesting_mode: set
        block:
          attributes:
            delete_on_termination: {type: bool, optional: true}
            device_index: {type: number, required: true}
            network_interface_id: {type: string, required: true}
      root_block_device:
        nesting_mode: list
        block:
          attributes:
            delete_on_termination: {type: bool, optional: true}
            device_name: {type: string, computed: true}
            encrypted: {type: bool, optional: true, computed: true}
            iops: {type: number, optional: true, computed: true}
            kms_key_id: {type: string, optional: true, computed: true}
            tags:
              type: [map, string]
              optional: true
            throughput: {type: number, optional: true, computed: true}
            volume_id: {type: string, computed: true}
            volume_size: {type: number, optional: true, computed: true}
            volume_type: {type: string, optional: true, computed: true}
        max_items: 1
      timeouts:
        nesting_mode: single
        block:
          attributes:
            create: {type: string, optional: true}
            delete: {type: string, optional: true}
            update: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
