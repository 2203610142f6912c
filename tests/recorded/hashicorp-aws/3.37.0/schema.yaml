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
      type: {type: string, required: true}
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
      unique_id: {type: string, computed: true}
    block_types:
      inline_policy:
        nesting_mode: set
        block:
          attributes:
            name: {type: string, optional: true}
            policy: {type: string, optional: true}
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
      visibility_timeout_seconds: {type: number, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
