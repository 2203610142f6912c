data_source_schemas cloudinit_config:
  version: 0
  block:
    attributes:
      base64_encode: {type: bool, optional: true, computed: true}
      boundary: {type: string, optional: true, computed: true}
      gzip: {type: bool, optional: true, computed: true}
      id: {type: string, computed: true}
      rendered: {type: string, computed: true}
    block_types:
      part:
        nesting_mode: list
        block:
          attributes:
            content: {type: string, required: true}
            content_type: {type: string, optional: true, computed: true}
            filename: {type: string, optional: true}
            merge_type: {type: string, optional: true}
provider block: {}
resource_schemas cloudinit_config:
  version: 0
  block:
    attributes:
      base64_encode: {type: bool, optional: true, computed: true}
      boundary: {type: string, optional: true, computed: true}
      gzip: {type: bool, optional: true, computed: true}
      id: {type: string, computed: true}
      rendered: {type: string, computed: true}
    block_types:
      part:
        nesting_mode: list
        block:
          attributes:
            content: {type: string, required: true}
            content_type: {type: string, optional: true, computed: true}
            filename: {type: string, optional: true}
            merge_type: {type: string, optional: true}
    deprecated: true
sections: [provider, resource_schemas, data_source_schemas]
