provider block: {}
resource_schemas random_pet:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      keepers:
        type: [map, string]
        optional: true
      length: {type: number, optional: true}
      prefix: {type: string, optional: true}
      separator: {type: string, optional: true}
sections: [provider, resource_schemas]
