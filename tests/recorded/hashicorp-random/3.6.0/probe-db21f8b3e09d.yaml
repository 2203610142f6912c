asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      length = 2
    }
    resource "random_pet" "probe1" {
    }
    resource "random_pet" "probe2" {
      separator = "example25"
    }
    resource "random_bytes" "probe3" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_bytes" "probe4" {
      length = 104
    }
    resource "random_id" "probe5" {
      byte_length = 107
    }
    resource "random_integer" "probe6" {
      max = 1002
      min = 17
    }
    resource "random_password" "probe7" {
      length = 103
    }
    resource "random_password" "probe8" {
      length = 103
      lower  = true
    }
    resource "random_password" "probe9" {
      length    = 103
      min_lower = 26
    }
    resource "random_password" "probe10" {
      length      = 103
      min_numeric = 1
    }
    resource "random_password" "probe11" {
      length      = 103
      min_special = 33
    }
    resource "random_password" "probe12" {
      length    = 103
      min_upper = 31
    }
    resource "random_password" "probe13" {
      length = 103
      number = true
    }
    resource "random_password" "probe14" {
      length  = 103
      numeric = true
    }
    resource "random_password" "probe15" {
      length  = 103
      special = true
    }
    resource "random_password" "probe16" {
      length = 103
      upper  = true
    }
    resource "random_shuffle" "probe17" {
      input = ["example32", "example33"]
    }
    resource "random_string" "probe18" {
      length = 103
    }
    resource "random_string" "probe19" {
      length = 103
      lower  = true
    }
    resource "random_string" "probe20" {
      length    = 103
      min_lower = 26
    }
    resource "random_string" "probe21" {
      length      = 103
      min_numeric = 1
    }
    resource "random_string" "probe22" {
      length      = 103
      min_special = 33
    }
    resource "random_string" "probe23" {
      length    = 103
      min_upper = 31
    }
    resource "random_string" "probe24" {
      length = 103
      number = true
    }
    resource "random_string" "probe25" {
      length  = 103
      numeric = true
    }
    resource "random_string" "probe26" {
      length  = 103
      special = true
    }
    resource "random_string" "probe27" {
      length = 103
      upper  = true
    }
    resource "random_uuid" "probe28" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe29" {
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_bytes", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_id", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_password", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe8", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe10", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe14", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe16", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_string", "name": "probe18", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe19", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe20", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe21", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe22", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe23", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe24", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe25", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe26", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe27", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_bytes.probe3
    mode: managed
    type: random_bytes
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after_unknown:
        base64: true
        hex: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_bytes.probe4
    mode: managed
    type: random_bytes
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {base64: null, hex: null, keepers: null, length: 103}
      after: {keepers: null, length: 104}
      after_unknown: {base64: true, hex: true}
      before_sensitive: {base64: true, hex: true}
      after_sensitive: {base64: true, hex: true}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_id.probe5
    mode: managed
    type: random_id
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe6
    mode: managed
    type: random_integer
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_password.probe10
    mode: managed
    type: random_password
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe11
    mode: managed
    type: random_password
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe12
    mode: managed
    type: random_password
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe13
    mode: managed
    type: random_password
    name: probe13
    provider_name: registry.terraform.io/hashicorp/random
    change: &id001
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe14
    mode: managed
    type: random_password
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe15
    mode: managed
    type: random_password
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe16
    mode: managed
    type: random_password
    name: probe16
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe7
    mode: managed
    type: random_password
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe8
    mode: managed
    type: random_password
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
  - address: random_password.probe9
    mode: managed
    type: random_password
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_shuffle.probe17
    mode: managed
    type: random_shuffle
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32, example33]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false, false]
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false, false]
        result: []
  - address: random_string.probe18
    mode: managed
    type: random_string
    name: probe18
    provider_name: registry.terraform.io/hashicorp/random
    change: &id002
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe19
    mode: managed
    type: random_string
    name: probe19
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe20
    mode: managed
    type: random_string
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe21
    mode: managed
    type: random_string
    name: probe21
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe22
    mode: managed
    type: random_string
    name: probe22
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe23
    mode: managed
    type: random_string
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe24
    mode: managed
    type: random_string
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe25
    mode: managed
    type: random_string
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe26
    mode: managed
    type: random_string
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_string.probe27
    mode: managed
    type: random_string
    name: probe27
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
  - address: random_uuid.probe28
    mode: managed
    type: random_uuid
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe29
    mode: managed
    type: random_uuid
    name: probe29
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null}
      after_unknown: {id: true, result: true}
      before_sensitive: false
      after_sensitive: {}
