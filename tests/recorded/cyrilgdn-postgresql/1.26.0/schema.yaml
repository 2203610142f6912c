data_source_schemas postgresql_grant: null
provider block:
  attributes:
    aws_rds_iam_auth: {type: bool, optional: true}
    aws_rds_iam_profile: {type: string, optional: true}
    aws_rds_iam_provider_role_arn: {type: string, optional: true}
    aws_rds_iam_region: {type: string, optional: true}
    azure_identity_auth: {type: bool, optional: true}
    azure_tenant_id: {type: string, optional: true}
    connect_timeout: {type: number, optional: true}
    database: {type: string, optional: true}
    database_username: {type: string, optional: true}
    expected_version: {type: string, optional: true}
    gcp_iam_impersonate_service_account: {type: string, optional: true}
    host: {type: string, optional: true}
    max_connections: {type: number, optional: true}
    password: {type: string, optional: true, sensitive: true}
    port: {type: number, optional: true}
    scheme: {type: string, optional: true}
    ssl_mode: {type: string, deprecated: true, optional: true}
    sslmode: {type: string, optional: true}
    sslrootcert: {type: string, optional: true}
    superuser: {type: bool, optional: true}
    username: {type: string, optional: true}
  block_types:
    clientcert:
      nesting_mode: list
      block:
        attributes:
          cert: {type: string, required: true}
          key: {type: string, required: true}
          sslinline: {type: bool, optional: true}
      max_items: 1
resource_schemas postgresql_grant:
  version: 0
  block:
    attributes:
      columns:
        type: [set, string]
        optional: true
      database: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      object_type: {type: string, required: true}
      objects:
        type: [set, string]
        optional: true
      privileges:
        type: [set, string]
        required: true
      role: {type: string, required: true}
      schema: {type: string, optional: true}
      with_grant_option: {type: bool, optional: true}
sections: [provider, resource_schemas, data_source_schemas]
