provider block: {}
resource_schemas: [random_bytes, random_id, random_integer, random_password, random_pet, random_shuffle, random_string, random_uuid, random_uuid4, random_uuid7]
resource_schemas random_bytes:
  version: 0
  block:
    attributes:
      base64: {type: string, computed: true, sensitive: true}
      hex: {type: string, computed: true, sensitive: true}
      keepers:
        type: [map, string]
        optional: true
      length: {type: number, required: true}
resource_schemas random_id:
  version: 0
  block:
    attributes:
      b64_std: {type: string, computed: true}
      b64_url: {type: string, computed: true}
      byte_length: {type: number, required: true}
      dec: {type: string, computed: true}
      hex: {type: string, computed: true}
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      prefix: {type: string, optional: true}
resource_schemas random_identity: null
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
resource_schemas random_password:
  version: 3
  block:
    attributes:
      bcrypt_hash: {type: string, computed: true, sensitive: true}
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
      number: {type: bool, deprecated: true, deprecation_message: '**NOTE**: This is deprecated, use `numeric` instead.', optional: true, computed: true}
      numeric: {type: bool, optional: true, computed: true}
      override_special: {type: string, optional: true}
      result: {type: string, computed: true, sensitive: true}
      special: {type: bool, optional: true, computed: true}
      upper: {type: bool, optional: true, computed: true}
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
      number: {type: bool, deprecated: true, deprecation_message: '**NOTE**: This is deprecated, use `numeric` instead.', optional: true, computed: true}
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
resource_schemas random_uuid4:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      result: {type: string, computed: true}
resource_schemas random_uuid7:
  version: 0
  block:
    attributes:
      id: {type: string, computed: true}
      keepers:
        type: [map, string]
        optional: true
      result: {type: string, computed: true}
sections: [provider, resource_schemas, ephemeral_resource_schemas]
