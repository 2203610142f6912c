resource_schemas aws_ecs_cluster:
  version: 0
  block:
    attributes:
      arn: {type: string, computed: true}
      capacity_providers:
        type: [set, string]
        optional: true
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
      name_prefix: {type: string, optional: true, computed: true}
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
resource_schemas aws_lambda_function:
  version: 0
  block:
    attributes:
      architectures:
        type: [list, string]
        optional: true
        computed: true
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
sections: [provider, resource_schemas, data_source_schemas]
