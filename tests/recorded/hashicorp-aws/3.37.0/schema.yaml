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
sections: [provider, resource_schemas, data_source_schemas]
