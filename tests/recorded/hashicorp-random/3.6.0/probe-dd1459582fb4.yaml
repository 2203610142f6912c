asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_pet" "probe0" {
      keepers = { example25 = "example26" }
    }
    resource "random_pet" "probe1" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe2" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe3" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe4" {
      keepers = { example25 = "example25", other_example25 = "example26" }
    }
    resource "random_pet" "probe5" {
    }
    resource "random_pet" "probe6" {
      keepers = { example25 = "example25" }
    }
    resource "random_pet" "probe7" {
    }
    resource "random_pet" "probe8" {
      length = 104
    }
    resource "random_pet" "probe9" {
      length = 103
    }
    resource "random_pet" "probe10" {
      prefix = "example32"
    }
    resource "random_pet" "probe11" {
      prefix = "example31"
    }
    resource "random_pet" "probe12" {
    }
    resource "random_pet" "probe13" {
      prefix = "example31"
    }
    resource "random_pet" "probe14" {
      separator = "example26"
    }
    resource "random_pet" "probe15" {
      separator = "example25"
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_pet", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe5", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe6", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe7", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe8", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe9", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 103, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe10", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe11", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe12", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": "example31", "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe13", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "-", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe14", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_pet", "name": "probe15", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "length": 2, "prefix": null, "separator": "example25", "id": "example22"}, "sensitive_attributes": []}]}]}'
  is_warm: false
run 1:
  planned:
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
  - address: random_pet.probe10
    mode: managed
    type: random_pet
    name: probe10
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
  - address: random_pet.probe11
    mode: managed
    type: random_pet
    name: probe11
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: example31, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe12
    mode: managed
    type: random_pet
    name: probe12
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
  - address: random_pet.probe13
    mode: managed
    type: random_pet
    name: probe13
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
  - address: random_pet.probe14
    mode: managed
    type: random_pet
    name: probe14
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
  - address: random_pet.probe15
    mode: managed
    type: random_pet
    name: probe15
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: example25}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe2
    mode: managed
    type: random_pet
    name: probe2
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
  - address: random_pet.probe3
    mode: managed
    type: random_pet
    name: probe3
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
  - address: random_pet.probe4
    mode: managed
    type: random_pet
    name: probe4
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
  - address: random_pet.probe5
    mode: managed
    type: random_pet
    name: probe5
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
  - address: random_pet.probe6
    mode: managed
    type: random_pet
    name: probe6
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
  - address: random_pet.probe7
    mode: managed
    type: random_pet
    name: probe7
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 2, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
  - address: random_pet.probe8
    mode: managed
    type: random_pet
    name: probe8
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
  - address: random_pet.probe9
    mode: managed
    type: random_pet
    name: probe9
    provider_name: registry.terraform.io/hashicorp/random
    change:
      actions: [no-op]
      before: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after: {id: example22, keepers: null, length: 103, prefix: null, separator: '-'}
      after_unknown: {}
      before_sensitive: {}
      after_sensitive: {}
