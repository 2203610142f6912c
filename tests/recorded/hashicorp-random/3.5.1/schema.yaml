provider block: {}
resource_schemas random_shuffle:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      input:
        type: [list, string]
        required: true
      keepers:
        type: [map, string]
        optional: true
      result:
        type: [list, string]
        computed: true
      result_count: {type: number, optional: true}
      seed: {type: string, optional: true}
sections: [provider, resource_schemas]
