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
data_source_schemas local_sensitive_file:
  version: 0
  block:
    attributes:
      content: {type: string, computed: true, sensitive: true}
      content_base64: {type: string, computed: true, sensitive: true}
      content_base64sha256: {type: string, computed: true}
      content_base64sha512: {type: string, computed: true}
      content_md5: {type: string, computed: true}
      content_sha1: {type: string, computed: true}
      content_sha256: {type: string, computed: true}
      content_sha512: {type: string, computed: true}
      filename: {type: string, required: true}
      id: {type: string, computed: true}
provider block: {}
resource_schemas data.local_file: null
resource_schemas data.local_sensitive_file: null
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
      sensitive_content: {type: string, deprecated: true, optional: true, sensitive: true}
      source: {type: string, optional: true}
resource_schemas local_sensitive_file:
  version: 0
  block:
    attributes:
      content: {type: string, optional: true, sensitive: true}
      content_base64: {type: string, optional: true, sensitive: true}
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
      source: {type: string, optional: true}
resource_schemas provider: null
sections: [provider, resource_schemas, data_source_schemas, functions, action_schemas]
