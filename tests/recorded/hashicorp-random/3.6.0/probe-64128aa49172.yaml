asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe2" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe3" {
    }
    resource "random_pet" "probe4" {
      keepers = { example25 = "example25" }
    }
    resource "random_id" "probe5" {
      byte_length = 107
      keepers     = { example25 = "example26" }
    }
    resource "random_id" "probe6" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe7" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe8" {
      byte_length = 107
    }
    resource "random_id" "probe9" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_integer" "probe10" {
      keepers = { example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe11" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe12" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe13" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe14" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_password" "probe15" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe16" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_password" "probe17" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_password" "probe18" {
      length = 103
    }
    resource "random_password" "probe19" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_shuffle" "probe20" {
      input   = ["example32"]
      keepers = { example25 = "example26" }
    }
    resource "random_shuffle" "probe21" {
      input   = ["example32"]
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_shuffle" "probe22" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_shuffle" "probe23" {
      input = ["example32"]
    }
    resource "random_shuffle" "probe24" {
      input   = ["example32"]
      keepers = { example25 = "example25" }
    }
    resource "random_string" "probe25" {
      keepers = { example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe26" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      length  = 103
    }
    resource "random_string" "probe27" {
      keepers = { example25 = "example25" }
      length  = 103
    }
    resource "random_string" "probe28" {
      length = 103
    }
    resource "random_string" "probe29" {
      keepers = { example25 = "example25" }
      length  = 103
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe8", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe10", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe14", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_password", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe16", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe17", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe18", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_password", "name": "probe19", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 3, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "bcrypt_hash": null, "id": "example22", "result": null}, "sensitive_attributes": [[{"type": "get_attr", "value": "bcrypt_hash"}], [{"type": "get_attr", "value": "result"}]]}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe20", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe21", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe22", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25", "other_example25": "example26"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe23", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": {"example25": "example25"}, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_shuffle", "name": "probe24", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"input": ["example32"], "keepers": null, "result_count": null, "seed": null, "id": "example22", "result": []}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe25", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe26", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe27", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe28", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": {"example25": "example25"}, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_string", "name": "probe29", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 2, "attributes": {"keepers": null, "length": 103, "lower": true, "min_lower": 0, "min_numeric": 0, "min_special": 0, "min_upper": 0, "number": true, "numeric": true, "override_special": null, "special": true, "upper": true, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_id.probe5
    mode: managed
    type: random_id
    name: probe5
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after:
        byte_length: 107
        keepers: {example25: example26}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe6
    mode: managed
    type: random_id
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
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
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe7
    mode: managed
    type: random_id
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after:
        byte_length: 107
        keepers: {example25: example25}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe8
    mode: managed
    type: random_id
    name: probe8
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_id.probe9
    mode: managed
    type: random_id
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after:
        byte_length: 107
        keepers: {example25: example25}
        prefix: null
      after_unknown:
        b64_std: true
        b64_url: true
        dec: true
        hex: true
        id: true
        keepers: {}
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe10
    mode: managed
    type: random_integer
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example26}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe11
    mode: managed
    type: random_integer
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe12
    mode: managed
    type: random_integer
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        keepers: {example25: example25}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe13
    mode: managed
    type: random_integer
    name: probe13
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe14
    mode: managed
    type: random_integer
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after:
        keepers: {example25: example25}
        max: 1002
        min: 17
        seed: null
      after_unknown:
        id: true
        keepers: {}
        result: true
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe15
    mode: managed
    type: random_password
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example26}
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
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe16
    mode: managed
    type: random_password
    name: probe16
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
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
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe17
    mode: managed
    type: random_password
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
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
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25}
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
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe18
    mode: managed
    type: random_password
    name: probe18
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        bcrypt_hash: null
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {bcrypt_hash: true, id: true, result: true}
      before_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      after_sensitive: {bcrypt_hash: true, result: true}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_password.probe19
    mode: managed
    type: random_password
    name: probe19
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {bcrypt_hash: null, id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after:
        keepers: {example25: example25}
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
      before_sensitive: {bcrypt_hash: true, result: true}
      after_sensitive:
        bcrypt_hash: true
        keepers: {}
        result: true
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after:
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after:
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown:
        id: true
        keepers: {}
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe20
    mode: managed
    type: random_shuffle
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example26}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe21
    mode: managed
    type: random_shuffle
    name: probe21
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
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
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe22
    mode: managed
    type: random_shuffle
    name: probe22
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25, other_example25: example26}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example25}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe23
    mode: managed
    type: random_shuffle
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: {example25: example25}
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: null
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        result: true
      before_sensitive:
        input: [false]
        keepers: {}
        result: []
      after_sensitive:
        input: [false]
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_shuffle.probe24
    mode: managed
    type: random_shuffle
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        input: [example32]
        keepers: null
        result: []
        result_count: null
        seed: null
      after:
        input: [example32]
        keepers: {example25: example25}
        result_count: null
        seed: null
      after_unknown:
        id: true
        input: [false]
        keepers: {}
        result: true
      before_sensitive:
        input: [false]
        result: []
      after_sensitive:
        input: [false]
        keepers: {}
        result: []
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe25
    mode: managed
    type: random_string
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example26}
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
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe26
    mode: managed
    type: random_string
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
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
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe27
    mode: managed
    type: random_string
    name: probe27
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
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
        result: null
        special: true
        upper: true
      after:
        keepers: {example25: example25}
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
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe28
    mode: managed
    type: random_string
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before:
        id: example22
        keepers: {example25: example25}
        length: 103
        lower: true
        min_lower: 0
        min_numeric: 0
        min_special: 0
        min_upper: 0
        number: true
        numeric: true
        override_special: null
        result: null
        special: true
        upper: true
      after: {keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, special: true, upper: true}
      after_unknown: {id: true, result: true}
      before_sensitive:
        keepers: {}
      after_sensitive: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
  - address: random_string.probe29
    mode: managed
    type: random_string
    name: probe29
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, lower: true, min_lower: 0, min_numeric: 0, min_special: 0, min_upper: 0, number: true, numeric: true, override_special: null, result: null, special: true, upper: true}
      after:
        keepers: {example25: example25}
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
      before_sensitive: {}
      after_sensitive:
        keepers: {}
      replace_paths:
      - [keepers]
    action_reason: replace_because_cannot_update
