resource_schemas random_id:
  version: 0
  block:
    attributes:
      b64_std: {type: string, computed: true}
      b64_url: {type: string, computed: true}
      byte_length: {type: number, required: true}
      dec: {type: string, computed: true}
      hex: {type: string, computed: true}
      id: {type: string, optional: true, computed: true}
      keepers:
        type: [map, string]
        optional: true
      prefix: {type: string, optional: true}
sections: [provider, resource_schemas]
