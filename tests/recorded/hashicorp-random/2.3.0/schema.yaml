provider block: {}
resource_schemas: [random_id, random_integer, random_password, random_pet, random_shuffle, random_string, random_uuid]
resource_schemas provider: null
resource_schemas random_id:
  version: 0
  block:
    attributes:
      b64: {type: string, deprecated: true, computed: true}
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
resource_schemas random_identity: null
resource_schemas random_integer:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      keepers:
        type: [map, string]
        optional: true
      max: {type: number, required: true}
      min: {type: number, required: true}
      result: {type: number, computed: true}
      seed: {type: string, optional: true}
resource_schemas random_password:
  version: 0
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
      result: {type: string, computed: true, sensitive: true}
      special: {type: bool, optional: true}
      upper: {type: bool, optional: true}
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
resource_schemas random_shuffle:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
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
resource_schemas random_uuid:
  version: 0
  block:
    attributes:
      id: {type: string, optional: true, computed: true}
      keepers:
        type: [map, string]
        optional: true
      result: {type: string, computed: true}
sections: [provider, resource_schemas]
