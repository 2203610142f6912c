asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe1" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe2" {
      prefix = "example32"
    }
    resource "random_pet" "probe3" {
    }
    resource "random_pet" "probe4" {
      prefix = "example31"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_pet.probe0
    mode: managed
    type: random_pet
    name: probe0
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
  - address: random_pet.probe1
    mode: managed
    type: random_pet
    name: probe1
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
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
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
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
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
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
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
