data_source_schemas external:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      program:
        type: [list, string]
        required: true
      query:
        type: [map, string]
        optional: true
      result:
        type: [map, string]
        computed: true
      working_dir: {type: string, optional: true}
provider block: {}
sections: [provider, data_source_schemas]
