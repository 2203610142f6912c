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
resource_schemas random_string:
  version: 1
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      keepers:
        type: [map, string]
        optional: true
      length: {type: number, required: true}
      lower: {type: bool, optional: true}
      min_lower: {type: number, optional: true}
      min_numeric: {type: number, optional: true}
      min_special: {type: number, optional: true}
      min_upper: {type: number, optional: true}
      number: {type: bool, optional: true}
      override_special: {type: string, optional: true}
      result: {type: string, computed: true}
      special: {type: bool, optional: true}
      upper: {type: bool, optional: true}
sections: [provider, resource_schemas]
