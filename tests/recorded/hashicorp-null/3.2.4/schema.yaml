data_source_schemas null_resource: null
provider block: {}
resource_schemas null_resource:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      triggers:
        type: [map, string]
        optional: true
sections: [provider, resource_schemas, data_source_schemas]
