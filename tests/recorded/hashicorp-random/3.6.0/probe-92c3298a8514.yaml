asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_id" "probe0" {
      byte_length = 107
    }
    resource "random_integer" "probe1" {
      max = 1002
      min = 17
    }
    resource "random_pet" "probe2" {
      length = 103
    }
    resource "random_pet" "probe3" {
    }
    resource "random_pet" "probe4" {
      separator = "example25"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_id", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"byte_length": 107, "keepers": null, "prefix": null, "b64_std": null, "b64_url": null, "dec": null, "hex": null, "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}]}'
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
      before: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after: {b64_std: null, b64_url: null, byte_length: 107, dec: null, hex: null, id: example22, keepers: null, prefix: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_integer.probe1
    mode: managed
    type: random_integer
    name: probe1
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after: {id: example22, keepers: null, max: 1002, min: 17, result: null, seed: null}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [create]
      before: null
      after: {keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {id: true}
      before_sensitive: false
      after_sensitive: {}
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
