provider block: {}
resource_schemas random_integer:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      max: {type: number, required: true}
      min: {type: number, required: true}
      result: {type: number, computed: true}
      seed: {type: string, optional: true}
resource_schemas random_pet:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      length: {type: number, optional: true, computed: true}
      prefix: {type: string, optional: true}
      separator: {type: string, optional: true, computed: true}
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
resource_schemas random_string:
  version: 2
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      length: {type: number, required: true}
      lower: {type: bool, optional: true, computed: true}
      min_lower: {type: number, optional: true, computed: true}
      min_numeric: {type: number, optional: true, computed: true}
      min_special: {type: number, optional: true, computed: true}
      min_upper: {type: number, optional: true, computed: true}
      number: {type: bool, deprecated: true, optional: true, computed: true}
      numeric: {type: bool, optional: true, computed: true}
      override_special: {type: string, optional: true}
      result: {type: string, computed: true}
      special: {type: bool, optional: true, computed: true}
      upper: {type: bool, optional: true, computed: true}
resource_schemas random_uuid:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      result: {type: string, computed: true}
sections: [provider, resource_schemas]
