asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      length = 3
    }
    resource "random_pet" "probe2" {
      prefix = "example31"
    }
    resource "random_pet" "probe3" {
    }
    resource "random_pet" "probe4" {
      separator = "example26"
    }
    resource "random_bytes" "probe5" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_bytes" "probe6" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_id" "probe7" {
      byte_length = 108
    }
    resource "random_id" "probe8" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe9" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe10" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe11" {
      max = 1003
      min = 17
    }
    resource "random_integer" "probe12" {
      max = 1002
      min = 18
    }
    resource "random_integer" "probe13" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_password" "probe14" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe15" {
      length = 104
    }
    resource "random_password" "probe16" {
      length = 103
      lower  = false
    }
    resource "random_password" "probe17" {
      length    = 103
      min_lower = 27
    }
    resource "random_password" "probe18" {
      length      = 103
      min_numeric = 2
    }
    resource "random_password" "probe19" {
      length      = 103
      min_special = 34
    }
    resource "random_password" "probe20" {
      length    = 103
      min_upper = 32
    }
    resource "random_password" "probe21" {
      length = 103
      number = false
    }
    resource "random_password" "probe22" {
      length  = 103
      numeric = false
    }
    resource "random_password" "probe23" {
      length           = 103
      override_special = "example14"
    }
    resource "random_password" "probe24" {
      length  = 103
      special = false
    }
    resource "random_password" "probe25" {
      length = 103
      upper  = false
    }
    resource "random_shuffle" "probe26" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe27" {
      input = ["example32", "example33"]
    }
    resource "random_shuffle" "probe28" {
      input   = ["example32"]
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_shuffle" "probe29" {
      input        = ["example32"]
      result_count = 23
    }
    resource "random_shuffle" "probe30" {
      input = ["example32"]
      seed  = "example7"
    }
    resource "random_string" "probe31" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe32" {
      length = 104
    }
    resource "random_string" "probe33" {
      length = 103
      lower  = false
    }
    resource "random_string" "probe34" {
      length    = 103
      min_lower = 27
    }
    resource "random_string" "probe35" {
      length      = 103
      min_numeric = 2
    }
    resource "random_string" "probe36" {
      length      = 103
      min_special = 34
    }
    resource "random_string" "probe37" {
      length    = 103
      min_upper = 32
    }
    resource "random_string" "probe38" {
      length = 103
      number = false
    }
    resource "random_string" "probe39" {
      length  = 103
      numeric = false
    }
    resource "random_string" "probe40" {
      length           = 103
      override_special = "example14"
    }
    resource "random_string" "probe41" {
      length  = 103
      special = false
    }
    resource "random_string" "probe42" {
      length = 103
      upper  = false
    }
    resource "random_uuid" "probe43" {
      keepers = { example25 = "example25" }
    }
    resource "random_uuid" "probe44" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_uuid" "probe45" {
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_bytes", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_bytes", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "base64": null, "hex": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "base64"}], [{"type": "get_attr", "value": "hex"}]]}]}, {"mode": "managed", "type": "random_id", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_password", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe16", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe17", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe18", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe19", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe20", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe21", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe22", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe23", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe24", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe25", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe26", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe27", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32", "example33"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe29", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": 23, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe30", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": "example7", "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe32", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe33", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe34", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 26, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe35", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 1, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe36", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 33, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe37", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 31, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe38", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe39", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe40", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": "example14", "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe41", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe42", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe43", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe44", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_uuid", "name": "probe45", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_bytes.probe5
    mode: managed
    type: random_bytes
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after:
        base64: null
        hex: null
        keepers: {example25: example25}
        length: 103
      after_unknown: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_bytes.probe6
    mode: managed
    type: random_bytes
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        base64: null
        hex: null
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after:
        base64: null
        hex: null
        keepers: {example25: example25, other_example25: example26}
        length: 103
      after_unknown: {}
      before_sensitive:
        base64: true
        hex: true
        keepers: {}
      after_sensitive:
        base64: true
        hex: true
        keepers: {}
  - address: random_id.probe7
    mode: managed
    type: random_id
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {byte_length: 108, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [byte_length]
    action_reason: replace_because_cannot_update
  - address: random_id.probe8
    mode: managed
    type: random_id
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        byte_length: 107
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_id.probe9
    mode: managed
    type: random_id
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe10
    mode: managed
    type: random_integer
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_integer.probe11
    mode: managed
    type: random_integer
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1003, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [max]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe12
    mode: managed
    type: random_integer
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1002, min: 18, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe13
    mode: managed
    type: random_integer
    name: probe13
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_password.probe14
    mode: managed
    type: random_password
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        bcrypt_hash: true
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
  - address: random_password.probe15
    mode: managed
    type: random_password
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 104, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_password.probe16
    mode: managed
    type: random_password
    name: probe16
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: false, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [lower]
    action_reason: replace_because_cannot_update
  - address: random_password.probe17
    mode: managed
    type: random_password
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 27, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_lower]
    action_reason: replace_because_cannot_update
  - address: random_password.probe18
    mode: managed
    type: random_password
    name: probe18
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 2, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_numeric]
    action_reason: replace_because_cannot_update
  - address: random_password.probe19
    mode: managed
    type: random_password
    name: probe19
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 34, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe20
    mode: managed
    type: random_password
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 32, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [min_upper]
    action_reason: replace_because_cannot_update
  - address: random_password.probe21
    mode: managed
    type: random_password
    name: probe21
    provider_name: registry.terraform.io/hashicorp/random
    change: &id001
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: false, numeric: false, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [number]
      - [numeric]
    action_reason: replace_because_cannot_update
  - address: random_password.probe22
    mode: managed
    type: random_password
    name: probe22
    provider_name: registry.terraform.io/hashicorp/random
    change: *id001
    action_reason: replace_because_cannot_update
  - address: random_password.probe23
    mode: managed
    type: random_password
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
  - address: random_password.probe24
    mode: managed
    type: random_password
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: false, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [special]
    action_reason: replace_because_cannot_update
  - address: random_password.probe25
    mode: managed
    type: random_password
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: false}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [upper]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {keepers: null, length: 3, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {keepers: null, length: 2, prefix: null, separator: example26}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [separator]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe26
    mode: managed
    type: random_shuffle
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe27
    mode: managed
    type: random_shuffle
    name: probe27
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32, example33]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        id: example22
        input: [example32, example33]
        keepers: null
        result: []
        result_count: null
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false, false]
        result: []
      after_sensitive:
        input: [false, false]
        result: []
  - address: random_shuffle.probe28
    mode: managed
    type: random_shuffle
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
  - address: random_shuffle.probe29
    mode: managed
    type: random_shuffle
    name: probe29
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: 23
        seed: null
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_shuffle.probe30
    mode: managed
    type: random_shuffle
    name: probe30
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: example7
      after_unknown: {}
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        result: []
  - address: random_string.probe31
    mode: managed
    type: random_string
    name: probe31
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        special: true
        upper: true
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: false
      after_sensitive:
        keepers: {}
  - address: random_string.probe32
    mode: managed
    type: random_string
    name: probe32
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 104, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_string.probe33
    mode: managed
    type: random_string
    name: probe33
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: false, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [lower]
    action_reason: replace_because_cannot_update
  - address: random_string.probe34
    mode: managed
    type: random_string
    name: probe34
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 26, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 27, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_lower]
    action_reason: replace_because_cannot_update
  - address: random_string.probe35
    mode: managed
    type: random_string
    name: probe35
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 1, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 2, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_numeric]
    action_reason: replace_because_cannot_update
  - address: random_string.probe36
    mode: managed
    type: random_string
    name: probe36
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 33, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 34, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe37
    mode: managed
    type: random_string
    name: probe37
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 31, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 32, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [min_upper]
    action_reason: replace_because_cannot_update
  - address: random_string.probe38
    mode: managed
    type: random_string
    name: probe38
    provider_name: registry.terraform.io/hashicorp/random
    change: &id002
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: false, numeric: false, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [number]
      - [numeric]
    action_reason: replace_because_cannot_update
  - address: random_string.probe39
    mode: managed
    type: random_string
    name: probe39
    provider_name: registry.terraform.io/hashicorp/random
    change: *id002
    action_reason: replace_because_cannot_update
  - address: random_string.probe40
    mode: managed
    type: random_string
    name: probe40
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: example14, result: null, special: true, upper: true}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_string.probe41
    mode: managed
    type: random_string
    name: probe41
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: false, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [special]
    action_reason: replace_because_cannot_update
  - address: random_string.probe42
    mode: managed
    type: random_string
    name: probe42
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: false}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [upper]
    action_reason: replace_because_cannot_update
  - address: random_uuid.probe43
    mode: managed
    type: random_uuid
    name: probe43
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        result: null
      after:
        id: example22
        keepers: {example25: example25}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe44
    mode: managed
    type: random_uuid
    name: probe44
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        result: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_uuid.probe45
    mode: managed
    type: random_uuid
    name: probe45
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, result: null}
      after: {id: example22, keepers: null, result: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
