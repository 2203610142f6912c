asked:
  terraform: 1.15.5
  command: plan
  configuration: |
    resource "random_integer" "probe0" {
      keepers = { example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe1" {
      keepers = { example25 = "example25", other_example25 = "example26" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe2" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
    resource "random_integer" "probe3" {
      max = 1002
      min = 17
    }
    resource "random_integer" "probe4" {
      keepers = { example25 = "example25" }
      max     = 1002
      min     = 17
    }
  state: '{"version": 4, "terraform_version": "0.12.0", "serial": 1, "lineage": "synthesised", "resources": [{"mode": "managed", "type": "random_integer", "name": "probe0", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe1", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe2", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25", "other_example25": "example26"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe3", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": {"example25": "example25"}, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}, {"mode": "managed", "type": "random_integer", "name": "probe4", "provider": "provider[\"hashicorp/random\"]", "instances": [{"schema_version": 0, "attributes": {"keepers": null, "max": 1002, "min": 17, "seed": null, "id": "example22", "result": null}, "sensitive_attributes": []}]}]}'
  is_warm: true
run 1:
  planned:
  - address: random_integer.probe0
    mode: managed
    type: random_integer
    name: probe0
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
  - address: random_integer.probe1
    mode: managed
    type: random_integer
    name: probe1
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
  - address: random_integer.probe2
    mode: managed
    type: random_integer
    name: probe2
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
  - address: random_integer.probe3
    mode: managed
    type: random_integer
    name: probe3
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
  - address: random_integer.probe4
    mode: managed
    type: random_integer
    name: probe4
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
