data_source_schemas local_file:
  version: 0
  block:
    attributes:
      content: {type: string, computed: true}
      content_base64: {type: string, computed: true}
      filename: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
provider block: {}
resource_schemas local_file:
  version: 0
  block:
    attributes:
      content: {type: string, optional: true}
      content_base64: {type: string, optional: true}
      directory_permission: {type: string, optional: true}
      file_permission: {type: string, optional: true}
      filename: {type: string, required: true}
      id: {type: string, optional: true, computed: true}
      sensitive_content: {type: string, optional: true, sensitive: true}
      source: {type: string, optional: true}
resource_schemas local_sensitive_file: null
sections: [provider, resource_schemas, data_source_schemas]
