provider block: {}
resource_schemas random_password:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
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
resource_schemas random_string:
  version: 1
  block:
    attributes:
      id: {type: string, computed: true}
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
