data_source_schemas local_file:
  version: 0
  block:
    attributes:
      content: {type: string, computed: true}
      content_base64: {type: string, computed: true}
      content_base64sha256: {type: string, computed: true}
      content_base64sha512: {type: string, computed: true}
      content_md5: {type: string, computed: true}
      content_sha1: {type: string, computed: true}
      content_sha256: {type: string, computed: true}
      content_sha512: {type: string, computed: true}
      filename: {type: string, required: true}
      id: {type: string, computed: true}
provider block: {}
resource_schemas local_file:
  version: 0
  block:
    attributes:
      content: {type: string, optional: true}
      content_base64: {type: string, optional: true}
      content_base64sha256: {type: string, computed: true}
      content_base64sha512: {type: string, computed: true}
      content_md5: {type: string, computed: true}
      content_sha1: {type: string, computed: true}
      content_sha256: {type: string, computed: true}
      content_sha512: {type: string, computed: true}
      directory_permission: {type: string, optional: true, computed: true}
      file_permission: {type: string, optional: true, computed: true}
      filename: {type: string, required: true}
      id: {type: string, computed: true}
      sensitive_content: {type: string, deprecated: true, deprecation_message: Use the `local_sensitive_file` resource instead, optional: true, sensitive: true}
      source: {type: string, optional: true}
sections: [provider, resource_schemas, data_source_schemas, ephemeral_resource_schemas, functions, action_schemas]
