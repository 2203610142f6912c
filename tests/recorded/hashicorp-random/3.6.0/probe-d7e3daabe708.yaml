asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 108
    }
    resource "random_id" "probe1" {
      byte_length = 107
    }
    resource "random_id" "probe2" {
      byte_length = 107
      keepers     = { example25 = "example26" }
    }
    resource "random_id" "probe3" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe4" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe5" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe6" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe7" {
      byte_length = 107
    }
    resource "random_id" "probe8" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe9" {
      byte_length = 107
      prefix      = "example32"
    }
    resource "random_id" "probe10" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_id" "probe11" {
      byte_length = 107
    }
    resource "random_id" "probe12" {
      byte_length = 107
      prefix      = "example31"
    }
    resource "random_integer" "probe13" {
      keepers = { example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe14" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe15" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe16" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe17" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe18" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe19" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe20" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe21" {
      max = 1003
      min = 17
    }
    resource "random_integer" "probe22" {
      max = 1002
      min = 18
    }
    resource "random_integer" "probe23" {
      max  = 1002
      min  = 17
      seed = "example8"
    }
    resource "random_integer" "probe24" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_integer" "probe25" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe26" {
      max  = 1002
      min  = 17
      seed = "example7"
    }
    resource "random_pet" "probe27" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe28" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe29" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe30" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe31" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe32" {
    }
    resource "random_pet" "probe33" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe34" {
    }
    resource "random_pet" "probe35" {
      length = 104
    }
    resource "random_pet" "probe36" {
      length = 103
    }
    resource "random_pet" "probe37" {
      prefix = "example32"
    }
    resource "random_pet" "probe38" {
      prefix = "example31"
    }
    resource "random_pet" "probe39" {
    }
    resource "random_pet" "probe40" {
      prefix = "example31"
    }
    resource "random_pet" "probe41" {
      separator = "example26"
    }
    resource "random_pet" "probe42" {
      separator = "example25"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_id", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe8", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe10", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe14", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe16", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe17", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe18", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe19", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe20", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe21", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe22", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe23", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe24", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe25", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": "example7", "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe26", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe27", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe28", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe29", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe30", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe31", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe32", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe33", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe34", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe35", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe36", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe37", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe38", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe39", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe40", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe41", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe42", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}]}'
  is_warm: false
run 1:
  planned:
  - address: random_id.probe0
    mode: managed
    type: random_id
    name: probe0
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
  - address: random_id.probe1
    mode: managed
    type: random_id
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_id.probe10
    mode: managed
    type: random_id
    name: probe10
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_id.probe11
    mode: managed
    type: random_id
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {byte_length: 107, keepers: null, prefix: null}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_id.probe12
    mode: managed
    type: random_id
    name: probe12
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {byte_length: 107, keepers: null, prefix: example31}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_id.probe2
    mode: managed
    type: random_id
    name: probe2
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
  - address: random_id.probe3
    mode: managed
    type: random_id
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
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
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25}
        prefix: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_id.probe4
    mode: managed
    type: random_id
    name: probe4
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
  - address: random_id.probe6
    mode: managed
    type: random_id
    name: probe6
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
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
        b64_std: null
        b64_url: null
        byte_length: 107
        dec: null
        hex: null
        id: example22
        keepers: {example25: example25, other_example25: example26}
        prefix: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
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
  - address: random_id.probe8
    mode: managed
    type: random_id
    name: probe8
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
  - address: random_id.probe9
    mode: managed
    type: random_id
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: example31}
      after: {byte_length: 107, keepers: null, prefix: example32}
      after_unknown: {b64_std: true, b64_url: true, dec: true, hex: true, id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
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
  - address: random_integer.probe14
    mode: managed
    type: random_integer
    name: probe14
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        id: example22
        keepers: {example25: example25}
        max: 1002
        min: 17
        result: null
        seed: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_integer.probe15
    mode: managed
    type: random_integer
    name: probe15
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
  - address: random_integer.probe16
    mode: managed
    type: random_integer
    name: probe16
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
  - address: random_integer.probe17
    mode: managed
    type: random_integer
    name: probe17
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        max: 1002
        min: 17
        result: null
        seed: null
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_integer.probe18
    mode: managed
    type: random_integer
    name: probe18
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
  - address: random_integer.probe19
    mode: managed
    type: random_integer
    name: probe19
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
  - address: random_integer.probe20
    mode: managed
    type: random_integer
    name: probe20
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe21
    mode: managed
    type: random_integer
    name: probe21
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
  - address: random_integer.probe22
    mode: managed
    type: random_integer
    name: probe22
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
  - address: random_integer.probe23
    mode: managed
    type: random_integer
    name: probe23
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {keepers: null, max: 1002, min: 17, seed: example8}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe24
    mode: managed
    type: random_integer
    name: probe24
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe25
    mode: managed
    type: random_integer
    name: probe25
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: example7}
      after: {keepers: null, max: 1002, min: 17, seed: null}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_integer.probe26
    mode: managed
    type: random_integer
    name: probe26
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {keepers: null, max: 1002, min: 17, seed: example7}
      after_unknown: {id: true, result: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [seed]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe27
    mode: managed
    type: random_pet
    name: probe27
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
  - address: random_pet.probe28
    mode: managed
    type: random_pet
    name: probe28
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after:
        id: example22
        keepers: {example25: example25}
        length: 2
        prefix: null
        separator: '-'
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_pet.probe29
    mode: managed
    type: random_pet
    name: probe29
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
  - address: random_pet.probe30
    mode: managed
    type: random_pet
    name: probe30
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
  - address: random_pet.probe31
    mode: managed
    type: random_pet
    name: probe31
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after:
        id: example22
        keepers: {example25: example25, other_example25: example26}
        length: 2
        prefix: null
        separator: '-'
      after_unknown: {}
      before_sensitive:
        keepers: {}
      after_sensitive:
        keepers: {}
  - address: random_pet.probe32
    mode: managed
    type: random_pet
    name: probe32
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
  - address: random_pet.probe33
    mode: managed
    type: random_pet
    name: probe33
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
  - address: random_pet.probe34
    mode: managed
    type: random_pet
    name: probe34
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe35
    mode: managed
    type: random_pet
    name: probe35
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after: {keepers: null, length: 104, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [length]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe36
    mode: managed
    type: random_pet
    name: probe36
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe37
    mode: managed
    type: random_pet
    name: probe37
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {keepers: null, length: 2, prefix: example32, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe38
    mode: managed
    type: random_pet
    name: probe38
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe39
    mode: managed
    type: random_pet
    name: probe39
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe40
    mode: managed
    type: random_pet
    name: probe40
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [delete, create]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: {}
      after_sensitive: {}
      replace_paths:
      - [prefix]
    action_reason: replace_because_cannot_update
  - address: random_pet.probe41
    mode: managed
    type: random_pet
    name: probe41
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
  - address: random_pet.probe42
    mode: managed
    type: random_pet
    name: probe42
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
