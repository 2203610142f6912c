resource_schemas archive_file:
  version: 0
  block:
    attributes:
      excludes:
        type: [set, string]
        optional: true
      id: {type: string, computed: true}
      output_base64sha256: {type: string, computed: true}
      output_file_mode: {type: string, optional: true}
      output_md5: {type: string, computed: true}
      output_path: {type: string, required: true}
      output_sha: {type: string, computed: true}
      output_size: {type: number, computed: true}
      source_content: {type: string, optional: true}
      source_content_filename: {type: string, optional: true}
      source_dir: {type: string, optional: true}
      source_file: {type: string, optional: true}
      type: {type: string, required: true}
    block_types:
      source:
        nesting_mode: set
        block:
          attributes:
            content: {type: string, required: true}
            filename: {type: string, required: true}
    deprecated: true
sections: [provider, resource_schemas, data_source_schemas]
