asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
      keepers     = { example25 = "example25" }
    }
    resource "random_id" "probe1" {
      byte_length = 107
      keepers     = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_id" "probe2" {
      byte_length = 107
      prefix      = "example32"
    }
    resource "random_id" "probe3" {
      byte_length = 107
    }
    resource "random_id" "probe4" {
      byte_length = 107
      prefix      = "example31"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_id", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": {"example25": "example25", "other_example25": "example26"}, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": "example31", "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_id", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_id.probe0
    mode: managed
    type: random_id
    name: probe0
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
  - address: random_id.probe1
    mode: managed
    type: random_id
    name: probe1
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
  - address: random_id.probe2
    mode: managed
    type: random_id
    name: probe2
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
  - address: random_id.probe3
    mode: managed
    type: random_id
    name: probe3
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
  - address: random_id.probe4
    mode: managed
    type: random_id
    name: probe4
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
