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
sections: [provider, resource_schemas, data_source_schemas]
